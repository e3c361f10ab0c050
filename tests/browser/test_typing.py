"""What is on the screen is what counts, and one intention makes one move."""

from playwright.sync_api import expect

from tests.browser.crews import arrived, seat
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
    api.move("start_night")
    gm = person("laptop").sit(api, "table")
    gm.tap("End the night")
    commit = gm.dialog.locator(".commit .primary")
    expect(commit).to_be_visible()
    api.move("end_night")
    gm.sees("already done this")
    expect(commit).to_be_hidden()
    gm.shot("occasion-passed")
