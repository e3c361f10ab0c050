"""A player's phone: the sheet's jump links, the dock, a bargain, a roll that is asked for, and a teammate's dice."""

import re

from playwright.sync_api import expect

from tests.browser.test_scene import SCOUNDRELS

LONG = {"name": "Odalisque Marrack-Thistlewaite of the Narrows", "alias": "The Gaff of Tanner's Cut", "stress": 5}
WOUNDS = [{"level": 1, "text": "Winded after the rooftops"}]


def seated(server, person, game="blades", characters=None):
    characters = characters or SCOUNDRELS | {"ash": SCOUNDRELS["ash"] | LONG | {"harm": WOUNDS}}
    gm = server.table(game=game, given={"characters": characters, "clocks": {"alarm": {"name": "The alarm"}}})
    seats = {"ash": gm.join("Ann"), "bry": gm.join("Bo")}
    for character, client in seats.items():
        gm.move("assign_character", character=character, seat=client.seat)
    return gm, seats, person().sit(seats["ash"], "sheet")


def box(player, selector):
    return player.page.locator(selector).bounding_box()


def test_a_jump_lands_under_the_vitals_and_a_prompt_leaves_half_the_sheet(server, person):
    gm, _, ann = seated(server, person)
    ann.shot("phone-sheet")
    ann.page.locator(".jumps").get_by_text("Load").click()
    ann.shot("phone-jumped")
    expect(ann.page.locator(".jumps [aria-current]")).to_have_text("Load")
    vitals = box(ann, ".vitals")
    assert vitals["y"] == 0
    assert abs(box(ann, "#load")["y"] - vitals["height"]) < 20
    gm.move("consequence", character="ash", kind="harm", level=2, text="A knife between the ribs, from behind")
    ann.sees("Resist with Prowess")
    ann.shot("phone-prompt")
    assert box(ann, ".dock")["height"] < box(ann, ".ticker")["y"] / 2


def test_an_asked_roll_opens_and_its_bargain_is_paid_and_the_helper_sees_the_dice(server, person):
    host, seats, ann = seated(server, person)
    gm, bo = person("laptop").sit(host, "table"), person().sit(seats["bry"], "sheet")
    gm.page.get_by_role("button", name=re.compile("Ask.* roll")).first.click()
    gm.tap(re.compile("Prowl"))
    gm.choose(re.compile("Desperate"))
    gm.tap("Ask Ann to roll")
    ann.sees("The GM asks you for this roll.")
    ann.check(re.compile(r"Push \+1d"))
    ann.check("Bry assists")
    bo.tap(re.compile("Assist as Bry"))
    gm.select("The bargain's price", "1 heat")
    gm.fill("Offer a devil's bargain", "Sergeant Corrow will know that it was you")
    gm.tap("Offer")
    ann.sees("It costs 1 heat, whatever you roll.")
    # Two dots and the help, with the bargain's die in place of the push's: 1 - (1/2)**4 either way.
    expect(ann.page.locator(".bargain .answer")).to_contain_text(["93.8% to succeed"] * 2)
    expect(ann.page.locator(".commit .big")).to_have_count(0)
    ann.shot("phone-bargain")
    gm.shot("phone-bargain-gm")
    ann.tap(re.compile("Accept: 4 dice"))
    ann.sees("Roll 4 dice")
    expect(ann.page.locator("#waits")).to_have_class("call skip")
    ann.roll_real("6 2 3 1")
    expect(bo.page.locator(".dock .helped .die")).to_have_count(4)
    bo.shot("phone-helped")
    view, made = host.view(), host.log()[-1]["params"]
    assert (view["crew"]["heat"], view["characters"]["ash"]["stress"], made["position"]) == (1, 5, "desperate")


def test_an_agent_declines_a_bargain(server, person):
    gm, _, ann = seated(server, person, "black-light", {"ash": {"name": LONG["name"]}, "bry": {"name": "Bry"}})
    ann.shot("phone-agent")
    ann.tap(re.compile("Take any risk"))
    ann.sees("Tip the odds")
    (draft,) = gm.view()["drafts"]
    price = {"kind": "tick", "clock": "alarm"}
    gm.request("PATCH", f"/drafts/{draft}", json={"offer": {"bargain": "It hears you"}, "price": {"bargain": price}})
    ann.sees("It costs 1 tick on The alarm")
    ann.shot("phone-agent-bargain")
    ann.tap(re.compile("Decline"))
    expect(ann.page.locator(".commit .big")).to_be_visible()
    assert gm.view()["drafts"][draft]["params"]["bargain"] == ""


def test_a_members_keypad_is_not_under_the_odds_on_a_small_phone(server, person):
    _, seats, ann = seated(server, person)
    ann.page.set_viewport_size({"width": 360, "height": 640})
    seats["bry"].request(
        "POST", "/drafts", json={"move": "group_action", "leader": "bry", "members": ["bry"], "action": "prowl"}
    )
    ann.tap(re.compile("leads a group"))
    ann.tap(re.compile("Join as"))
    ann.sees("Leave it blank to roll here.")
    ann.shot("phone-group")
    button = box(ann, "[data-hands-in]")
    assert button["y"] + button["height"] <= box(ann, ".commit")["y"]
    expect(ann.page.locator("[data-hands-in]")).to_be_in_viewport(ratio=1)


def test_the_gms_list_of_sheets_stops_short_of_the_x_card(server, person):
    host = server.table(given={"characters": SCOUNDRELS | {"ash": SCOUNDRELS["ash"] | LONG}})
    gm = person("small").sit(host, "sheet?id=ash")
    names = box(gm, ".switcher")
    assert names["x"] + names["width"] <= box(gm, ".bar > .safety")["x"]
