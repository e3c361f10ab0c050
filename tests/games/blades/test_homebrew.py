import pytest
from msgspec import to_builtins

from highdie import Table, catalog
from highdie.engine.state import GM_SEAT
from highdie.games.blades.moves.homebrew import brew_form
from highdie.packs.writing import as_add_on, pack_yaml


def meaning(table, kind, id):
    """An entry with each modifier's words spelt out, and each fact as a list."""
    entry = to_builtins(getattr(table.ledger.rules.content, kind)[id])
    entry.pop("mode", None)
    for each in entry.get("modifiers", ()):
        each["words"] = table.wording().term(kind, id, each["words"])
        each["when"] = {name: facts if isinstance(facts, tuple) else (facts,) for name, facts in each["when"].items()}
    return entry


@pytest.mark.parametrize(
    ("kind", "id"),
    [("abilities", id) for id in ("rooks-gambit", "foresight", "battleborn", "expertise", "scout", "alchemist")]
    + [("upgrades", "vault"), ("playbooks", "cutter"), ("crew_types", "underminers"), ("items", "heavy-armor")],
)
def test_a_copy_through_the_form_means_what_its_model_does(kind, id):
    table = Table()
    form = to_builtins(brew_form(table.ledger.play(GM_SEAT), kind, id))
    copy = table.play("brew", kind=kind, **form).id
    assert copy != id
    assert meaning(table, kind, copy) == meaning(table, kind, id)


def test_exported_homebrew_gives_another_table_the_same_content(tmp_path):
    table = Table()
    table.play("brew", kind="playbooks", words={"name": "Fox"}, entry={"items": ["fine-maul"], "contacts": ["Tod"]})
    table.play("set", path="options.stress_boxes", value=7)
    state, below = table.ledger.state, list(catalog.packs_of(table.ledger.rules.game).values())
    pack = as_add_on(state.own_packs["homebrew"], "Friday", "blades", state.options, below)
    (file := tmp_path / "friday.yaml").write_text(pack_yaml(pack), encoding="utf-8")
    assert pack.needs == ("core", "originals")
    assert Table(packs=[file]).ledger.rules.content == table.ledger.rules.content
