"""What is on the screen is what counts, and one intention makes one move."""

from playwright.sync_api import expect

from tests.browser.crews import arrived, found_the_moles, seat
from tests.browser.test_feel import held
from tests.browser.test_scene import SCOUNDRELS

NOTES = {
    "plot": {"name": "The plot", "text": "A barge. The cook did it.", "secret": True},
    "map": {"name": "The map", "text": "North gate."},
}


def made(api, move):
    return [entry for entry in api.log() if entry["move"] == move]


def holds(someone, label, text):
    expect(someone.find("textbox", label)).to_have_value(text)


def test_a_note_is_shared_as_it_is_shown_and_its_text_outlives_any_interruption(server, person):
    api = server.table(given={"notes": NOTES})
    gm, ann = person().sit(api, "notes"), person().sit(api.join("Ann"), "notes")

    def edit(someone, name):
        someone.page.locator(f"""[data-open*='"{name}"']""").click()

    edit(gm, "plot")
    gm.fill("Note", "A barge.")
    gm.page.keyboard.press("Escape")
    edit(gm, "plot")
    holds(gm, "Note", "A barge.")
    expect(gm.page.locator("#rescued")).to_be_hidden()
    gm.shot("typed-text-is-back")
    gm.tap("Discard it")
    holds(gm, "Note", NOTES["plot"]["text"])
    gm.fill("Note", "A barge.")
    gm.page.reload()
    holds(gm, "Note", "A barge.")
    gm.tap("Share it with the table")
    ann.sees("A barge.")
    ann.sees_no("The cook")

    edit(ann, "map")
    ann.fill("Note", "North gate, at dusk.")
    api.move("set", path="notes.map.secret", value=True)
    holds(ann, "What you typed", "North gate, at dusk.")
    ann.shot("typed-text-is-rescued")
    ann.page.reload()
    ann.live().tap("Dismiss")

    edit(ann, "plot")
    holds(ann, "Note", "A barge.")
    api.move("remove", path="notes.plot")
    ann.sees("Someone else has removed, hidden or settled")


def test_enter_adds_a_row_and_what_is_typed_before_the_reply_is_whole(server, person):
    api = server.table()
    gm = person("laptop").sit(api, "factions")
    gm.find("textbox", "Name").focus()
    with held(gm.page, "**/moves"):
        gm.page.keyboard.type("Eels\nMint\nG")
    gm.sees("Mint")
    gm.page.keyboard.type("rinders\n")
    gm.sees("Grinders")
    assert [each["name"] for each in api.view()["factions"].values()] == ["Eels", "Mint", "Grinders"]
    gm.page.route("**/moves", lambda route: route.fulfill(status=409, json={"detail": "Not now."}), times=1)
    gm.page.keyboard.type("Crows\n")
    gm.sees("Not now.")
    holds(gm, "Name", "Crows")

    gm.sit(api, "homebrew")
    gm.tap("New playbook")
    gm.fill("Name", "Ferryman")
    gm.find("textbox", "Or name a new ability").focus()
    with held(gm.page, "**/dialogs/brew"):
        gm.page.keyboard.type("Toll\nUn")
    expect(gm.dialog.locator("[data-added]")).to_have_count(0)
    gm.page.keyboard.type("dertow\n")
    gm.page.keyboard.press("Escape")
    gm.tap("New playbook")
    holds(gm, "Name", "Ferryman")
    for ability in ("Toll", "Undertow"):
        expect(gm.find("checkbox", ability)).to_be_checked()
    expect(gm.dialog.locator("[name='entry.abilities[]']:checked")).to_have_count(2)
    assert not made(api, "brew")


def test_a_teammates_next_takes_no_page_from_someone_who_is_typing(server, person):
    api = server.table()
    api.move("choose_crew_type", crew_type="underminers")
    ann = person().sit(api.join("Ann"), "founding?step=reputation&follow=1")
    ann.fill("Lair", "Under the")
    api.move("choose_reputation", reputation="daring")
    ann.sees("The table has moved on from this page")
    ann.page.keyboard.type(" bridge")
    ann.find("radio", "Daring").check()
    ann.tap("Next")
    ann.sees("has already done this")
    ann.tap("Do it again")
    arrived(ann, "Hunting grounds")
    assert api.view()["crew"]["lair"] == "Under the bridge"


def test_each_member_of_a_group_enters_her_own_real_dice(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    api.move("set", path="characters.bry.actions.prowl", value=2)
    ann, bea = (person().sit(seat(api, name, id), f"sheet?id={id}") for name, id in [("Ann", "ash"), ("Bea", "bry")])
    ann.tap("Lead a group")
    ann.tap("Prowl")
    bea.tap("Ash leads a group")
    bea.tap("Join as Bry")
    bea.fill("Bry's real dice", "7")
    bea.sees("A die shows 1 to 6, not 7.")
    bea.fill("Bry's real dice", "6")
    bea.tap("Use these dice")
    bea.sees("Bry rolls 2 dice, so enter 2 faces.")
    ann.sees("Bry is still entering real dice.")
    expect(ann.find("button", "Roll for the group")).to_be_disabled()
    ann.shot("group-waits-for-dice")

    bea.fill("Bry's real dice", "")
    bea.find("button", "6").dblclick()
    bea.sees("These dice are in.")
    bea.shot("group-keypad")

    # A term's card takes the tap beside it, which would have closed the roll.
    for close in (lambda: ann.page.mouse.click(5, 5), lambda: ann.tap("Close", ann.page.locator("#meant"))):
        ann.find("link", "Position").click()
        expect(ann.page.locator("#meant")).to_be_visible()
        close()
        expect(ann.page.locator("#meant")).to_be_hidden()
    ann.tap("Roll for the group")
    bea.sees("Critical")
    assert bea.dialog.locator("#dialog-gist").is_visible()


def test_a_form_whose_occasion_has_passed_offers_only_to_do_it_again(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    found_the_moles(api)
    gm = person().sit(api, "crew")
    gm.page.locator("[data-open*=crew_xp]").first.click()
    gm.tap("Go through the triggers")
    commit = gm.dialog.locator(".commit .primary")
    expect(commit).to_be_visible()
    api.join("Ann").move("review_crew_xp")
    gm.sees("Ann has already done this")
    expect(commit).to_be_hidden()
    gm.shot("occasion-passed")
    gm.tap("Do it again")
    commit.click()
    expect(gm.dialog).to_have_count(0)
    assert len(made(api, "review_crew_xp")) == 2


def test_a_double_tap_hands_out_one_consequence_and_quick_taps_on_a_clock_all_count(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "clocks": {"alarm": {"name": "Alarm", "size": 8}}})
    for id in ("ash", "bry"):
        api.move("set", path=f"characters.{id}.actions.prowl", value=1)
        api.move("action", character=id, action="prowl", faces=[4])
    gm = person().sit(api, "table")
    browser, second = gm.context.new_cdp_session(gm.page), gm.page.evaluate("Date.now()") / 1000

    def touch(name, at):
        """The taps carry their own times, so the machine's speed does not matter."""
        button = gm.find("button", name)
        button.hover()
        box = button.bounding_box()
        for kind, points in [("touchStart", [{"x": box["x"] + 20, "y": box["y"] + 20}]), ("touchEnd", [])]:
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": second + at})

    handed = gm.page.locator("#stage .slip").first
    first = handed.get_attribute("data-key")
    touch("Hand it to", 0)
    expect(handed).not_to_have_attribute("data-key", first)
    touch("Hand it to", 0.2)
    with held(gm.page, "**/moves"):
        for at in (2, 2.2, 2.4):
            touch("Tick Alarm", at)
    gm.sees("3 of 8")
    assert len(made(api, "consequence")) == 1


def test_the_handlers_ticks_stay_as_they_were_chosen(server, person):
    api = server.table(game="black-light")
    for id in ("noor", "dale"):
        api.move("add_character", id=id, ready_made=id)
    api.move("assign_character", character="noor", seat=api.join("Ann").seat)
    gm = person("laptop").sit(api, "table")
    pressure = gm.page.locator(".pressure")
    gm.check("Dale", pressure)
    for reloads in (False, True, False):
        pressure.locator("[data-with*=call_for_stress]").first.click()
        expect(gm.page.locator("[aria-busy]")).to_have_count(0)
        if reloads:
            gm.page.reload()
        expect(gm.live().find("checkbox", "Dale", pressure)).not_to_be_checked()
    assert not api.view()["characters"]["dale"]["prompts"]
    assert api.view()["characters"]["noor"]["prompts"]


def test_the_random_buttons_keep_what_was_typed(server, person):
    api = server.table()
    api.move("choose_crew_type", crew_type="underminers")
    ann = person().sit(api.join("Ann"), "founding?step=reputation")
    ann.fill("Lair", "A dry well")
    with ann.page.expect_navigation():
        ann.find("button", "Random").click()
    holds(ann.live(), "Lair", "A dry well")
    assert api.view()["crew"]["reputation"]
    ann.fill("Lair", "A wet well")
    with ann.page.expect_navigation():
        ann.find("button", "Pick the rest at random").click()
    assert (api.view()["crew"]["founded"], api.view()["crew"]["lair"]) == (True, "A wet well")
