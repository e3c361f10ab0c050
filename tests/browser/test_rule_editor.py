"""A GM who writes no YAML changes the game's structure on a phone, and the table plays by it."""

import re

from playwright.sync_api import expect


def number(gm, label, value):
    gm.find("spinbutton", label).fill(str(value))


def save(gm, shot):
    gm.shot(f"editor-{shot}")
    gm.tap("Save")
    expect(gm.dialog).to_have_count(0)


def test_six_changes_are_made_in_the_editor_and_played(server, person):
    ash = {"name": "Ash", "actions": {"prowl": 2}, "stress": 4}
    api = server.table(given={"characters": {"ash": ash}, "crew": {"name": "Gulls"}})
    gm = person().sit(api, "homebrew")
    make_the_changes(gm)
    seat = api.join("Ann")
    api.move("assign_character", character="ash", seat=seat.seat)
    api.move("set", path="characters.ash.abilities", value=["second-wind"])
    ann = person().sit(seat, "sheet")
    ann.sees_no(re.compile(r"\bvice\b", re.IGNORECASE))

    # A gambit from the shared pool buys a third d8, and two 8s are a critical that sets off the ability.
    ann.tap("Scramble")
    ann.check("Spend a gambit")
    ann.sees("Roll 3 dice")
    ann.sees("54.5%")  # The highest of three d8s is 5 to 7 with a chance of (7/8)**3 - (4/8)**3.
    ann.roll_real("8 8 7")
    ann.sees("Critical")
    ann.shot("editor-played-critical")
    view = api.view()
    assert (view["characters"]["ash"]["stress"], view["crew"]["tracks"]["gambits"]) == (2, 1)

    # On a d8 a 6 is a partial success, which costs 2 stress where Blades would take none.
    api.move("consequence", character="ash", kind="harm", level=2, text="Burned", attribute="insight")
    ann.sit(seat, "sheet").tap("Resist with Insight")
    ann.roll_real("6")
    ann.sees("4 / 9", within=ann.page)

    # The ship's engines are rolled, and a 4 is a bad outcome that costs one of them.
    ann.sit(seat, "sheets").sees("1 / 4")
    ann.tap("Outrun")
    ann.roll_real("4")
    ann.sees("Bad outcome")
    assert api.view()["sheets"]["ship"]["tracks"] == {"main_engines": 0}

    api.move("set", path="phase", value="downtime")
    ann.sit(seat, "downtime?step=downtime").sees("Train")
    ann.sees_no(re.compile(r"\b(vice|indulge)\b", re.IGNORECASE))


def make_the_changes(gm):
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
    gm.unfold("Only if")
    gm.select("Add a condition", "stress")
    gm.select("Is", "More than")
    gm.sees("stress is more than 1")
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


def test_a_handler_writes_mechanics_for_black_light_and_an_agent_plays_them(server, person):
    api = server.table(game="black-light", given={"characters": {"ida": {"name": "Ida", "skills": {"rigging": 1}}}})
    gm = person().sit(api, "homebrew")
    gm.tap("New shared pool")
    gm.fill("Name", "Favours")
    number(gm, "It starts at", 2)
    save(gm, "handler-pool")
    gm.tap("New priced option")
    gm.fill("Name", "Call in a favour")
    gm.select("Add a price", "Favours")
    save(gm, "handler-option")
    gm.tap("New move")
    gm.fill("Name", "Meditate")
    gm.select("It rolls", "A fixed number")
    number(gm, "Dice", 2)
    gm.sees_no("Critical")
    gm.select("Success: add", "Take from something")
    gm.select("From", "Stress")
    save(gm, "handler-move")
    gm.shot("editor-handler-page", whole=True)

    seat = api.join("Ann")
    api.move("assign_character", character="ida", seat=seat.seat)
    ann = person().sit(seat, "sheet")
    ann.tap("Meditate")
    ann.roll_real("6 6")
    ann.sees("Success")
    ann.sit(seat, "sheet").shot("editor-agent-sheet", whole=True)
    ann.tap("Rigging")
    ann.check("Call in a favour")
    ann.sees("2 light")
    ann.shot("editor-agent-option")
    ann.roll_real("5 2")
    ann.sees("Success with a complication")
    view = api.view()
    assert (view["characters"]["ida"]["stress"], view["sheets"]["team"]["tracks"]) == (0, {"favours": 1})


def test_the_manuals_first_hack_is_made_at_the_demo_table(server, person):
    gm = person().host(server)
    gm.tap("Demo table: Blades")
    root = gm.live().page.url.rpartition("/")[0]
    gm.page.goto(f"{root}/homebrew")
    gm.live().tap("New shared pool")
    gm.fill("Name", "Gambits")
    number(gm, "It starts at", 2)
    gm.tap("Save")
    expect(gm.dialog).to_have_count(0)
    gm.tap("New priced option")
    gm.fill("Name", "Spend a gambit")
    gm.select("Add a price", "Gambits")
    gm.tap("Save")
    expect(gm.dialog).to_have_count(0)

    gm.page.goto(f"{root}/sheet?id=corvin")
    gm.live().tap("Attune")
    gm.check("Spend a gambit")
    gm.roll_real("6")  # With no dots in Attune, the gambit's is the only die.
    gm.sees(re.compile(r"\(2 → 1\)"))
    gm.tap("Undo")
    gm.sees("Undone", within=gm.page)
    gm.page.goto(f"{root}/table")
    gm.live().sees(re.compile(r"\b2 / 6"))


def test_an_ability_keeps_its_rules_when_it_is_opened_again_and_renamed(server, person):
    api = server.table(given={"characters": {"ash": {"name": "Ash", "actions": {"hunt": 1}}}})
    rule = {"to": "dice", "when": {"roll": ["action"], "action": ["hunt"]}}
    api.move("brew", kind="abilities", words={"name": "Owl eye"}, rules={"0": rule})
    api.move("set", path="characters.ash.abilities", value=["owl-eye"])
    gm = person().sit(api, "homebrew")
    gm.tap("Owl eye")
    gm.sees("Actions Hunt")
    gm.fill("Name", "Hawk eye")
    save(gm, "reopened")
    gm.sit(api, "sheet?id=ash").tap("Hunt")
    gm.sees("Hawk eye")
    gm.sees("Roll 2 dice")
