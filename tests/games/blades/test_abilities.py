from pathlib import Path

import pytest
from msgspec.structs import replace

from highdie import Table
from highdie.games.blades.content.entries import Mode
from highdie.games.blades.game import BLADES
from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

CASES = read_cases([Path(__file__).parents[2] / "cases" / "blades", *BLADES.folder.glob("modules/*/cases")])
RULES = Table().ledger.rules
ENTRIES = {
    (kind, id): entry
    for kind in ("abilities", "crew_abilities", "upgrades", "claims", "grounds")
    for id, entry in getattr(RULES.content, kind).items()
}
MODIFIERS = [
    pytest.param(kind, id, field, modifier, id=f"{id}: {modifier.to}")
    for (kind, id), entry in ENTRIES.items()
    for field in ("modifiers", "first_box")
    for modifier in getattr(entry, field, ())
]
WRITTEN = [(str(case), case) for case in CASES]


@pytest.mark.parametrize(("kind", "id", "field", "modifier"), MODIFIERS)
def test_some_case_fails_without_each_modifier(kind, id, field, modifier, monkeypatch):
    rules = Table().ledger.rules
    entries = getattr(rules.content, kind)
    likeliest_first = [case for _, case in sorted(WRITTEN, key=lambda each: id not in each[0])]
    with monkeypatch.context() as patch:
        rest = tuple(each for each in getattr(entries[id], field) if each != modifier)
        patch.setitem(entries, id, replace(entries[id], **{field: rest}))
        patch.setattr(rules, "holdings", {})
        broken = next((case for case in likeliest_first if run_case(case, seed=0)), None)
    assert broken is not None
    assert run_case(broken, seed=0) == []


def test_an_entry_has_modifiers_unless_it_is_text():
    for key, entry in ENTRIES.items():
        assert bool(entry.modifiers or entry.triggers) == (entry.mode is not Mode.TEXT), key


def test_every_toggle_has_its_words():
    for (kind, id), entry in ENTRIES.items():
        for modifier in entry.modifiers:
            if modifier.offered or modifier.to.startswith("special_"):
                assert entry.mode is Mode.OFFERED, id
                assert RULES.texts[kind][id].get(modifier.words), id
