from pathlib import Path

import pytest
from msgspec.structs import replace

from highdie import Table
from highdie.games.blades.content import Mode, Modifier, To
from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

CASES = read_cases([Path(__file__).parents[2] / "cases" / "blades"])
ABILITIES = Table().ledger.rules.content.abilities

COHORT_TARGETS = {To.COHORT_ARMOR, To.COHORT_FIGHTS_ON}
MODIFIERS = [
    pytest.param(id, modifier, id=f"{id}: {modifier.to}")
    for id, ability in ABILITIES.items()
    for modifier in ability.modifiers
    if modifier.to not in COHORT_TARGETS and modifier.when.get("roll") != "cohort"
]


@pytest.mark.parametrize(("id", "modifier"), MODIFIERS)
def test_some_case_fails_without_each_modifier(id, modifier, monkeypatch):
    abilities = Table().ledger.rules.content.abilities
    likeliest_first = sorted(CASES, key=lambda case: id not in str(case.given) + case.name)
    with monkeypatch.context() as patch:
        rest = tuple(each for each in abilities[id].modifiers if each != modifier)
        patch.setitem(abilities, id, replace(abilities[id], modifiers=rest))
        broken = next((case for case in likeliest_first if run_case(case, seed=0)), None)
    assert broken is not None
    assert run_case(broken, seed=0) == []


def test_an_ability_has_modifiers_unless_it_is_text():
    assert {id for id, each in ABILITIES.items() if not each.modifiers} == {
        id for id, each in ABILITIES.items() if each.mode is Mode.TEXT
    }


def test_every_toggle_has_its_words():
    texts = Table().ledger.rules.texts["abilities"]
    for id, ability in ABILITIES.items():
        for modifier in ability.modifiers:
            if modifier.offered or modifier.to.startswith("special_"):
                assert ability.mode is Mode.OFFERED, id
                assert texts[id].get(modifier.words), id


def test_shared_sixes_make_a_critical_except_from_zero_dice(monkeypatch):
    rated = {"actions": {"sway": 1}}
    table = Table(given={"characters": {"ash": {**rated, "abilities": ["mule"]}, "bry": rated, "cor": {}}})
    abilities = table.ledger.rules.content.abilities
    monkeypatch.setitem(abilities, "mule", replace(abilities["mule"], modifiers=(Modifier(to=To.SHARED_SIXES),)))
    for faces, band in [({"ash": [6], "bry": [6]}, "critical"), ({"ash": [6], "cor": [6, 6]}, "full")]:
        assert table.play("group_action", leader="ash", members=list(faces), action="sway", faces=faces).band == band
