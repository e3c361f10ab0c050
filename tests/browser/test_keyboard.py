"""Playing by keyboard and screen reader, and the GM's shortcuts."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.test_scene import SCOUNDRELS, stress_is


def focus_of(person):
    return person.page.locator(":focus")


def tab_to(person, role, name):
    wanted = person.find(role, name)
    expect(wanted).to_be_visible()
    for _ in range(60):
        if wanted.evaluate("element => element === document.activeElement"):
            return person.page.keyboard
        person.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_roll_is_made_and_its_consequences_answered_by_keyboard(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "clocks": {"dogs": {"name": "Dogs", "danger": True}}})
    seat = api.join("Ann")
    api.move("assign_character", character="ash", seat=seat.seat)
    ann = person("laptop").sit(seat)
    keys = ann.page.keyboard
    keys.press("Tab")
    expect(focus_of(ann)).to_have_text("Skip to the page")
    keys.press("Enter")
    expect(ann.page.locator("main")).to_be_focused()

    tab_to(ann, "button", "Prowl").press("Enter")
    tab_to(ann, "radio", "Risky").press("ArrowLeft")
    expect(ann.find("radio", "Controlled")).to_be_checked()
    tab_to(ann, "checkbox", "Push +1d").press("Space")
    tab_to(ann, "button", "Roll 3 dice").press("Enter")
    ann.hears(re.compile("Ash rolls Prowl.*(outcome|success|Critical)"))
    expect(ann.dialog).to_have_accessible_description(re.compile(r"rolled \d, \d, \d"))
    keys.press("Escape")
    expect(ann.find("button", "Prowl")).to_be_focused()
    expect(ann.find("group", "Stress: 2 of 9")).to_be_visible()
    expect(ann.find("button", "Open Dogs, 0 of 4")).to_be_visible()
    ann.sees("Danger")

    for level in (1, 2):
        api.move("consequence", character="ash", kind="harm", level=level)
    ann.hears("Waiting on you: Level 1 harm")
    ann.sees("2 things wait on you")
    keys.press("w")
    tab_to(ann, "button", "Accept").press("Enter")
    expect(focus_of(ann)).to_contain_text("Level 2 harm")
    tab_to(ann, "button", "Accept").press("Enter")
    expect(ann.find("button", "Prowl")).to_be_focused()
    assert api.view()["characters"]["ash"]["harm_levels"] == [2, 1]


def test_axe_finds_a_nameless_button_and_text_too_faint_in_the_other_theme(server, person):
    gm = person("laptop").sit(server.table())
    gm.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    gm.page.eval_on_selector("main h1", "title => (title.style.color = '#ccc')")
    assert [each.partition(":")[0] for each in violations(gm.page, "dark")] == ["button-name", "color-contrast"]


def test_the_gms_shortcuts_are_listed_spare_typing_and_can_be_turned_off(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    gm = person("laptop").sit(api)
    keys = gm.page.keyboard
    keys.press("k")
    expect(gm.find("textbox", "Name")).to_be_focused()
    keys.type("ruckus")
    keys.press("Enter")
    gm.sees("0 of 4")
    expect(gm.dialog).to_have_count(0)
    keys.press("u")
    gm.sees("No clock is running")
    keys.press("f")
    gm.sees("Roll 1 die")
    gm.dialog.focus()
    keys.press("r")
    gm.tap("Done")

    keys.press("2")
    stress_is(gm, 0)
    expect(gm.page.get_by_role("heading", level=1)).to_contain_text("Bry")
    gm.live()
    keys.press("/")
    expect(gm.find("searchbox", "Words to find")).to_be_focused()
    gm.live()
    keys.type("ruckus 1")
    keys.press("Backspace")
    keys.press("Enter")
    gm.sees("In the log")
    gm.live().shot("search")
    keys.press(",")
    gm.sees("Hide the odds")
    gm.live().shot("settings")

    keys.press("?")
    expect(gm.dialog.locator("dl div", has_text="Fortune roll").locator("kbd")).to_have_text("F")
    gm.shot("shortcuts")
    gm.check("Use shortcuts")
    keys.press("Escape")
    gm.page.reload()
    gm.live()
    keys.press("k")
    expect(gm.dialog).to_have_count(0)
    gm.tap("Keyboard shortcuts")
    gm.check("Use shortcuts")
    keys.press("Escape")
    keys.press("t")
    gm.sees("Scoundrels")
