"""The whole scoundrel, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_NAME


def step(player, title):
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    return player.live()


def sheet_of(gm, name):
    return next(sheet for sheet in gm.view()["characters"].values() if sheet["name"].startswith(name))


def make_a_cutter(ann):
    ann.tap("Make a scoundrel")
    step(ann, "Playbook").choose("Cutter")
    ann.shot("create-playbook")
    ann.tap("Next")
    step(ann, "Heritage").fill("Or write in your own", "Río Seco")
    ann.tap("Next")
    step(ann, "Background").choose("Labor")
    ann.tap("Next")

    # The flow can be left, and a broken rule is refused with what was typed still there.
    step(ann, re.compile("dots")).follow("Finish later").follow("No name yet")
    step(ann, re.compile("dots"))
    for action in ("Skirmish ●●", "Prowl", "Prowl", "Wreck"):
        ann.tap(f"{action}: one more")
    ann.tap("Next")
    ann.sees("No action may start above 2.")
    ann.shot("create-dots")
    expect(ann.find("spinbutton", "Prowl")).to_have_value("2")
    ann.tap("Skirmish ●●: one less")
    ann.tap("Hunt: one more")
    ann.tap("Next")

    step(ann, re.compile("bility"))
    expect(ann.find("radio", "Battleborn (recommended)")).to_be_checked()
    ann.choose("Bodyguard")
    ann.shot("create-ability")
    ann.tap("Next")
    step(ann, re.compile("rival")).tap("Random")
    expect(ann.page.locator("input:checked")).to_have_count(2)
    ann.live().tap("Next")
    step(ann, "Vice").choose("Stupor")
    ann.tap("Next")
    step(ann, re.compile("Name")).fill("Name", "灰 <i>Ash</i>")
    ann.fill("Alias", "Ash")
    ann.tap("Next")
    step(ann, "灰 <i>Ash</i>").shot("create-review")
    ann.tap("Join the crew")
    ann.sees("Bodyguard")


def test_three_players_go_from_the_invite_to_an_advance(server, person):
    api = server.table()
    link = f"http://{LAN_NAME}:{server.port}/join/{api.table}/{api.invite}"
    gm = person("laptop").sit(api)
    ann, ben, cat = (person().join(link, name) for name in ("Ann", "Ben", "Cat"))
    make_a_cutter(ann)
    ben.tap("Corvin Slake")
    cat.tap("Roll one at random")
    cat.sees("Abilities")
    made = sheet_of(api, "灰")
    assert (made["heritage"], made["actions"]["prowl"], made["creating"]) == ("Río Seco", 2, False)

    gm.tap("Plan a score")
    gm.choose("Stealth")
    gm.fill("Name of the score", "The Salt Vault")
    gm.shot("plan")
    gm.tap("That is the plan")
    ann.live().tap("The crew is planning")
    ann.choose("Heavy")
    ann.tap("Take this load")
    gm.shot("planning")
    gm.tap("Roll engagement")
    gm.check("Bold")
    gm.sees("Roll 2 dice")
    gm.shot("engagement")
    gm.roll_real("5 2")
    gm.tap("Done")
    ann.check("Fine hand weapon")
    expect(ann.find("checkbox", "Fine hand weapon")).to_be_checked()
    ann.shot("whole-sheet", whole=True)

    # Ben joins with his own push and his own real dice.
    ann.tap("Lead a group")
    ann.tap("Prowl")
    ben.live().tap("Ash leads a group in Prowl")
    ben.tap("Join as Latch")
    ben.check("Push +1d")
    ben.fill("Latch's real dice: 3 faces", "4 1 2")
    ben.page.keyboard.press("Enter")
    ann.sees("real dice", within=ann.dialog.locator(".tally"))
    ben.shot("group-member")
    ann.unfold("Ash: push")
    ann.check("Fine hand weapon")
    ann.fill("Ash's real dice: 2 faces", "3 3")
    ann.shot("group-leader")
    gm.shot("group-gm")
    ann.tap("Roll for the group")
    ben.sees("1 failure costs Ash 1 stress")
    ben.sees("Great effect")
    ben.shot("group-result")
    ann.tap("Done")
    ben.tap("Done")

    gm.tap("Nothing more")
    gm.tap("Consequence Corvin")
    gm.fill("Say what happens", "Shot")
    gm.tap("Hand it to Ben")
    ann.tap("Latch: Level 2 harm: Shot")
    ann.shot("protect")
    ann.tap("Step in for Latch")
    ann.tap("Resist with Prowess")
    ann.sees("Bodyguard", within=ann.dialog.locator(".tally"))
    ann.roll_real("6 1 1 1")
    ann.tap("Accept")
    ann.tap("Done")
    assert [(sheet["harm_levels"], sheet["stress"]) for sheet in (sheet_of(api, "灰"), sheet_of(api, "Corvin"))] == [
        ([1], 1),
        ([], 2),
    ]

    ann.tap("xp Playbook")
    ann.tap("Playbook xp 6")
    gm.tap("Review xp")
    ann.tap("Go through them")
    ann.choose("Often")
    ann.sees("earns an advance")
    ann.shot("xp-review")
    ann.tap("Mark 2 xp")
    ann.tap("Spend an advance")
    ann.choose("Mule")
    ann.shot("advance")
    ann.tap("Take this ability")
    assert (sheet_of(api, "灰")["abilities"], sheet_of(api, "灰")["load_limit"]) == (["bodyguard", "mule"], 8)


def test_setups_flashbacks_questions_and_coin_are_played_from_the_sheet(server, person):
    ash = {"name": "Ash", "actions": {"sway": 1}, "abilities": ["shadow"], "stash": 21, "load": "light"}
    api = server.table(given={"characters": {"ash": ash, "bry": {"name": "Bry", "actions": {"prowl": 1}}}})
    gm = person().sit(api, "sheet?id=ash")
    gm.tap("Flashback")
    gm.tap("Flash back")
    gm.tap("Draw a coin")
    gm.tap("Write in something else")
    gm.fill("What is it?", "Glass cutter v1.2")
    gm.tap("Take it out")
    gm.tap("Gather information")
    gm.tap("Sway")
    gm.roll_real("6")
    gm.tap("Done")
    gm.tap("Set up")
    gm.tap("Sway")
    gm.choose("A better position")
    gm.check("Push +1d")
    gm.check("Special armor pays")
    gm.roll_real("6 1")
    gm.sit(api, "sheet?id=bry").tap("Prowl")
    gm.check("Follow Ash's setup")
    gm.unfold("Goal, trade")
    gm.choose("More effect")
    gm.shot("finer-points")
    gm.roll_real("6")
    gm.sees("Risky · Great effect")
    sheet = api.view()["characters"]["ash"]
    assert (sheet["stress"], sheet["coin"], sheet["stash"], sheet["armor"]["special"]) == (1, 1, 19, True)
    assert sheet["items"] == ["Glass cutter v1.2"]

    gm.sit(api, "settings").check("Resistance avoids")
    gm.fill("Add a heritage", "The Fens")
    gm.tap("Add")
    gm.sees("The Fens")
    gm.shot("settings")
    assert (api.view()["options"], api.view()["heritages"][-1]) == ({"resistance_avoids": True}, "The Fens")


@pytest.mark.parametrize("query", ["", "playbook=cutter", "id=ash"])
def test_a_sheet_prints_on_one_page(server, person, query):
    api = server.table()
    api.move("random_scoundrel", id="ash", playbook="cutter")
    veteran = ["battleborn", "leader", "scout", "mastermind", "warded", "ritual", "focused", "alchemist", "daredevil"]
    api.move("edit", path="characters.ash", fields={"abilities": veteran, "look": "word " * 40, "name": "Name " * 8})
    reader = person("laptop").sit(api, f"print?{query}")
    reader.sees("Creative Commons")
    reader.shot(f"print-{query.partition('=')[0]}", whole=True)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", reader.page.pdf(format=paper))) == 1
