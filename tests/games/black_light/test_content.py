from pathlib import Path

import pytest
from msgspec.structs import replace

from highdie import Table, catalog
from highdie.games.black_light import content
from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

RULES = catalog.rules_for("black-light")
TALENT_CASES = read_cases([Path(__file__).parents[2] / "cases/black-light/talents.yaml"])


@pytest.mark.parametrize("table", content.RandomTable)
def test_each_table_has_a_described_row_for_every_throw(table):
    rows = getattr(RULES.content, table)
    assert [row.roll for row in rows.values()] == [int(black + light) for black in "123456" for light in "123456"]
    assert len({RULES.texts[table][id]["text"] for id in rows}) == 36


def test_every_entry_has_a_name():
    kinds = set(RULES.content.__struct_fields__) - {"numbers"}
    assert {kind: set(getattr(RULES.content, kind)) for kind in kinds} == {
        kind: set(RULES.texts.get(kind, ())) for kind in kinds
    }


def test_an_id_in_a_bag_names_one_thing():
    assert not RULES.content.field_equipment.keys() & RULES.content.additional_equipment.keys()


@pytest.mark.parametrize("id", [id for id, talent in RULES.content.talents.items() if talent.play != "text"])
def test_a_case_fails_without_any_one_modifier_of_a_talent(id, monkeypatch):
    talents = Table("black-light").ledger.rules.content.talents
    whole = talents[id]
    assert whole.modifiers
    for modifier in whole.modifiers:
        rest = tuple(each for each in whole.modifiers if each is not modifier)
        monkeypatch.setitem(talents, id, replace(whole, modifiers=rest))
        assert any(run_case(case, seed=0) for case in TALENT_CASES), f"no case needs {id}'s {modifier.to}"


def test_a_talent_says_truly_how_it_is_played():
    for talent in RULES.content.talents.values():
        offered = any(modifier.offered for modifier in talent.modifiers)
        assert talent.play == ("offered" if offered else "automatic" if talent.modifiers else "text")


def assert_made_by_the_rules(agent):
    assert sum(agent["skills"].values()) + len(agent["expertise"]) == 8
    assert all(agent["skills"][skill] == 2 for skill in agent["expertise"])
    assert agent["void"] == len(set(agent["talents"])) <= 3
    assert len(set(agent["bag"])) == 3
    assert (agent["stress"], agent["burdens"], agent["steps_left"]) == (1, 1 + len(agent["combat_gear"]), [])
    assert all(agent[field] for field in ("name", "look", "background", "drive", "bond", "kit"))


@pytest.mark.parametrize("id", RULES.content.ready_made)
def test_ready_made_agents_are_legal(id):
    table = Table("black-light")
    table.play("add_character", id="a", ready_made=id)
    assert_made_by_the_rules(table.view()["characters"]["a"])


def test_random_agents_are_legal_and_varied():
    table = Table("black-light", seed=1)
    for _ in range(40):
        table.step({"move": "random_agent"}, "pat")
    agents = table.view()["characters"].values()
    for agent in agents:
        assert_made_by_the_rules(agent)
    assert {len(agent["talents"]) for agent in agents} == {0, 1, 2, 3}
    assert {agent["seat"] for agent in agents} == {"pat"}


@pytest.mark.parametrize(("clue_names", "word"), [(False, "Gold"), (True, "Clues")])
def test_the_table_chooses_what_gold_is_called(clue_names, word):
    given = {"options": {"clue_names": clue_names}, "characters": {"a": {"name": "Ida", "tokens": 1}}}
    table = Table("black-light", given=given)
    table.play("find_gold", character="a")
    assert table.log()[-1]["text"] == f"Ida finds {word}"
    assert table.ledger.rules.texts["fields"]["characters.gold"]["name"] == word
