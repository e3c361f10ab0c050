"""Taps on a slow connection, and live updates under a moving hand. Replies and clocks are held, not timed."""

import re
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.test_scene import SCOUNDRELS, seated

CLOCKS = {f"c{n}": {"name": f"Clock {n}"} for n in range(8)}
LANDINGS = "window.landed = 0; addEventListener('animationstart', (e) => e.animationName === 'land' && landed++)"


@contextmanager
def held(page, pattern):
    """Requests that match get no answer until the block ends."""
    waiting, holding = [], True
    page.route(pattern, lambda route: waiting.append(route) if holding else route.continue_())
    yield
    holding = False
    for route in waiting:
        route.continue_()


def top_of(locator):
    return locator.bounding_box()["y"]


def test_a_tap_answers_before_the_server_does(server, person):
    api, ann = seated(server, person)
    with held(ann.page, "**/drafts"):
        ann.find("button", "Prowl").click()
        ann.sees("One moment")
        ann.shot("pending")
    ann.sees("Roll 2 dice")
    with held(ann.page, "**/moves"):
        roll = ann.find("button", "Roll 2 dice")
        roll.dblclick()
        expect(roll).to_have_attribute("aria-busy", "true")
    ann.tap("Done")
    assert [entry["move"] for entry in api.request("GET", "/log?after=1").json()["entries"]] == ["action"]

    # A roll that is closed before it has arrived is given up.
    with ann.page.expect_request(lambda request: request.method == "DELETE"), held(ann.page, "**/drafts"):
        ann.find("button", "Skirmish").click()
        ann.find("button", "Close").click()
    expect(ann.dialog).to_have_count(0)

    # A browser stays where it is on a reply without content.
    ann.page.route("**/notes", lambda route: route.fulfill(status=204))
    ann.find("link", "Notes").click()
    expect(ann.find("link", "Notes")).to_have_attribute("data-going", "")

    # Someone who taps again, for want of an answer, still takes one seat.
    asked = []
    ann.page.goto(urljoin(ann.page.url, f"/join/{api.table}/{api.invite}"))
    ann.page.route("**/join/**", lambda route: (asked.append(route.request.method), route.fulfill(status=204)))
    ann.fill("Your name", "Bea")
    for _ in range(2):
        ann.tap("Take a seat")
    assert asked == ["POST"]


def test_what_waits_on_me_is_seen_from_any_screen(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "clocks": CLOCKS})
    ann = person("small").sit(api, "sheet?id=ash")
    call = ann.page.locator("#waits:not(.skip)")
    ann.tap("Prowl")
    assert ann.dialog.locator(".commit").bounding_box()["height"] < 640 / 4
    ann.shot("roll-on-a-small-phone")
    ann.roll_real("6")
    refusal, close = (each.bounding_box() for each in (ann.page.get_by_role("alert"), ann.find("button", "Close")))
    assert close["y"] >= refusal["y"] + refusal["height"] or close["y"] + close["height"] <= refusal["y"]
    ann.shot("refusal")
    ann.tap("Dismiss")

    api.move("consequence", character="ash", kind="harm", level=1)
    expect(ann.page).to_have_title(re.compile("^● Waiting on you"))
    ann.shot("called-from-a-dialog")
    ann.tap("Something waits on you")
    expect(ann.page.locator(".dock .slip")).to_be_focused()
    expect(call).to_have_count(0)

    ann.follow("Table").find("button", "Fortune roll").scroll_into_view_if_needed()
    expect(call).to_be_in_viewport()
    ann.tap("Something waits on you")
    ann.tap("Accept")
    expect(ann.page).not_to_have_title(re.compile("Waiting"))

    ann.tap("More")
    ann.follow("Lab")
    api.move("consequence", character="ash", kind="harm", level=1)
    ann.hears("Level 1 harm")
    expect(ann.page).to_have_title(re.compile("^● Waiting on you"))
    ann.follow("Something waits on you").sees("Accept")


def test_an_update_moves_nothing_from_under_a_thumb(server, person):
    api, ann = seated(server, person)
    prowl = ann.find("button", "Prowl")
    before, vitals = top_of(prowl), ann.page.locator(".vitals").bounding_box()["height"]
    for level, text in enumerate(("A cut across both hands", "A badly twisted ankle", "Three cracked ribs"), 1):
        api.move("take_harm", character="ash", level=level, text=text)
    ann.sees("Three cracked ribs")
    assert ann.page.locator(".vitals").bounding_box()["height"] > vitals
    assert top_of(prowl) == pytest.approx(before, abs=1)

    # A slip that has only just come up over the sheet takes no tap.
    browser = ann.context.new_cdp_session(ann.page)
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    api.move("consequence", character="ash", kind="harm", level=1)
    expect(ann.find("button", "Accept")).to_have_css("pointer-events", "none")
    browser.send("Animation.setPlaybackRate", {"playbackRate": 1})
    ann.tap("Accept")

    # A roll that is set up above the slip leaves the GM's sentence, and its place, alone.
    ann.sit(api, "table")
    api.move("action", character="bry", action="sway", faces=[4, 4])
    ann.fill("Say what happens", "The floor gives")
    field = ann.find("textbox", "Say what happens")
    before = top_of(field)
    api.request("POST", "/drafts", json={"move": "action", "character": "ash", "action": "prowl"})
    ann.sees("Ash is about to Prowl")
    ann.page.keyboard.type(" way")
    expect(field).to_have_value("The floor gives way")
    assert top_of(field) == pytest.approx(before, abs=1)


def test_an_update_waits_for_a_mouse_that_is_aiming_and_only_new_dice_land(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "clocks": CLOCKS})
    api.move("action", character="ash", action="prowl", faces=[6, 6])
    gm = person("laptop")
    gm.page.add_init_script(LANDINGS)
    gm.page.emulate_media(reduced_motion="no-preference")
    gm.page.clock.install(time=0)
    with gm.page.expect_websocket() as opened:
        gm.sit(api, "table")
    gm.page.clock.pause_at(3600)
    gm.find("button", "Tick Clock 1").hover()
    with opened.value.expect_event("framereceived"):
        api.move("remove", path="clocks.c0")
    gm.page.mouse.down()
    gm.page.mouse.up()
    gm.page.clock.resume()
    gm.sees("1 of 4")
    assert {id: clock["filled"] for id, clock in api.view()["clocks"].items() if clock["filled"]} == {"c1": 1}

    assert gm.page.evaluate("landed") == 0
    api.move("action", character="bry", action="sway", faces=[6, 1])
    gm.page.wait_for_function("() => landed === 2")
    api.move("undo")
    gm.sees("Critical", within=gm.page.locator(".stage"))
    expect(gm.page.locator(".stage .die").first).to_have_css("animation-name", "none")
    gm.page.emulate_media(reduced_motion="reduce")
    api.move("action", character="bry", action="sway", faces=[6, 1])
    expect(gm.page.locator(".stage .newest .die").first).to_have_css("animation-name", "none")


def test_a_slip_stays_while_the_gm_writes_in_it_though_its_prompt_has_lapsed(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    gm = person("laptop").sit(api, "table")
    api.move("action", character="ash", action="prowl", faces=[4, 1])
    gm.fill("Say what happens", "A turned ank")
    api.move("action", character="ash", action="prowl", faces=[6, 1])
    gm.sees("Full success", gm.page.locator("#log"))
    gm.page.keyboard.type("le\n")
    gm.sees("Level 2 harm: A turned ankle", gm.page.locator("#stage"))
