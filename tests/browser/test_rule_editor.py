"""A GM who writes no YAML changes the game's structure on a phone."""

from playwright.sync_api import expect


def number(gm, label, value):
    gm.find("spinbutton", label).fill(str(value))


def save(gm, shot):
    gm.shot(f"editor-{shot}")
    gm.tap("Save")
    expect(gm.dialog).to_have_count(0)


def test_six_changes_are_made_in_the_editor(server, person):
    ash = {"name": "Ash", "actions": {"prowl": 2}, "stress": 4}
    api = server.table(given={"characters": {"ash": ash}, "crew": {"name": "Gulls"}})
    gm = person().sit(api, "homebrew")

    gm.tap("New sheet")
    gm.fill("Name", "Ship")
    save(gm, "sheet")
    gm.tap("New track")
    gm.fill("Name", "Main engines")
    gm.select("It is on the sheet of", "Ship")
    gm.tap("It starts at: one more")
    save(gm, "track")
    gm.tap("New shared pool")
    gm.fill("Name", "Gambits")
    number(gm, "It starts at", 2)
    save(gm, "pool")

    gm.tap("New priced option")
    gm.fill("Name", "Spend a gambit")
    gm.select("Add a price", "Gambits")
    gm.unfold("It cannot go with")
    gm.check("A devil's bargain")
    save(gm, "option")

    gm.tap("Stress for resisting")
    gm.choose("By the result")
    for band, stress in (("Bad", 3), ("Partial", 2), ("Full", 1)):
        number(gm, band, stress)
    save(gm, "resisting")

    gm.tap("New ability")
    gm.fill("Name", "Second wind")
    gm.select("Add a trigger", "After a roll")
    gm.unfold("Results")
    gm.check("Critical")
    gm.select("Then", "Take from something")
    gm.fill("Take this much", "2")
    gm.select("From", "stress")
    save(gm, "trigger")

    gm.tap("Change the dice")
    for label, face in (("A die has", 8), ("A partial", 5), ("A full", 8)):
        number(gm, label, face)
    gm.sees("54.5%")
    save(gm, "dice")

    gm.tap("New move")
    gm.fill("Name", "Outrun")
    gm.select("It rolls", "A formula")
    gm.fill("As many dice as", "ship.main_engines + 3")
    gm.sees("4 dice")
    gm.select("It rolls", "Main engines")
    gm.sees("At 3")
    gm.shot("editor-move-odds")
    gm.select("Bad outcome: add", "Take from something")
    gm.select("From", "Main engines")
    save(gm, "move")

    gm.tap("Prowl")
    gm.fill("Name", "Scramble")
    gm.choose("Insight")
    save(gm, "action")
    gm.shot("editor-page", whole=True)

    gm.follow("Switch rules on and off")
    gm.unfold("Play without some of the rules")
    gm.check("Without: Vice")
    gm.sees("Without: Vice")
    expect(gm.page.locator("[aria-busy]")).to_have_count(0)
