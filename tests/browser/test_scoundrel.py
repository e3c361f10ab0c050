"""A scoundrel's sheet, in real browsers."""

import re

import pytest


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
