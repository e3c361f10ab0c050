import json

import pytest

import highdie
from highdie import catalog
from highdie.engine.errors import Malformed
from highdie.engine.schema import replace
from highdie.engine.state import GM_SEAT
from highdie.exchange.exporting import exports
from highdie.exchange.files import File
from highdie.exchange.table_file import table_among
from highdie.packs.yaml_files import read_yaml
from tests.exchange.importing import bring, exported, fixture
from tests.generated.session import GIVEN, Session
from tests.generated.steps import SECRET


def demo(game):
    script = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    table = highdie.Table(game, script.get("variants", ()), script.get("given"), seed=1)
    for step in script["steps"]:
        table.step(step)
    return table


def reopened(data):
    return table_among([File("table.json", data)])


@pytest.mark.parametrize("game", catalog.games())
def test_a_table_played_at_random_reopens_equal_and_no_export_of_a_players_holds_a_secret(game):
    session = Session(game, tuple(catalog.variants_of(game)), 7, GIVEN)
    for _ in range(150):
        session.turn()
    table = session.table
    whole = reopened(exported(table, "table"))
    state = replace(table.ledger.state, private_notes=table.ledger.state.notes_of(GM_SEAT))
    assert (whole.state, len(whole.log)) == (state, table.ledger.seq)
    assert json.loads(exported(whole_as_table(whole), "table")) == json.loads(exported(table, "table"))
    assert SECRET.encode() in exported(table, "table")
    sheets = exports(table.ledger.play(GM_SEAT)).items()
    every = [("table", None), ("markdown", None), *((each.id, path or None) for path, them in sheets for each in them)]
    assert [each for each in every if SECRET.encode() in exported(table, *each, seat="ann")] == []


def whole_as_table(whole):
    table = highdie.Table(whole.game)
    table.ledger = whole.ledger()
    return table


def test_a_secret_project_and_the_gms_notes_on_a_faction_stay_out_of_a_players_sheets():
    table, _ = bring(fixture("wren.yaml"), table=bring(fixture("moths.yaml"), fixture("factions.csv"))[0], seat="pat")
    table.play("set", path=f"clocks.{table.view()['characters']['wren']['projects'][0]}.secret", value=True)
    gms = exported(table, "ocf").decode()
    players = (exported(table, "ocf", seat="pat") + exported(table, "highdie")).decode()
    assert [(each in gms, each in players) for each in ("Map the flues", "Anguille")] == [(True, False)] * 2
    assert "portraits" in players and b'portraits": ' not in exported(table, "ocf", seat="other")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda file: file.update(version=3, state=None), "version 3, from a newer highdie"),
        (lambda file: file.update(game="blade"), "Did you mean “blades”"),
        (lambda file: file["log"].pop(0), "entry 1 of the log"),
        (lambda file: file["state"]["crew"].update(heat=99), "cannot be 99"),
        (lambda file: file["log"][0]["full"]["deeds"][0]["headline"].update(text="{nobody}"), "damaged"),
        (lambda file: file.update(name=" "), "name"),
    ],
)
def test_a_newer_or_damaged_table_is_refused(change, said):
    file = json.loads(exported(demo("blades"), "table"))
    change(file)
    with pytest.raises(Malformed, match=said):
        reopened(json.dumps(file).encode())


def test_a_table_or_a_players_view_is_not_imported_into_a_table():
    for seat, said in ((None, "whole table"), ("pat", "one player's view")):
        with pytest.raises(Malformed, match=said):
            bring(exported(highdie.Table(), "table", seat=seat))


@pytest.mark.parametrize("game", catalog.games())
def test_a_character_of_any_game_moves_to_another_table(game):
    table = demo(game)
    for id, sheet in table.view()["characters"].items():
        moved, _ = bring(exported(table, "highdie", f"characters.{id}"), table=highdie.Table(game), seat="pat")
        (arrived,) = moved.ledger.state.characters
        assert exported(moved, "highdie") == exported(table, "highdie", f"characters.{id}")
        assert [moved.view()["characters"][arrived][key] for key in ("name", "seat")] == [sheet["name"], "pat"]


def test_a_character_takes_their_homebrew_and_their_projects_along():
    table, _ = bring(fixture("wren.yaml"))
    other = highdie.Table()
    other.play("add_clock", name="In the way")
    moved, report = bring(exported(table, "highdie"), table=other)
    wren = moved.view()["characters"]["wren"]
    assert (wren["stress_max"], wren["playbook"], report["abilities"][0]["automated"]) == (11, "ramoneuse", True)
    assert [moved.view()["clocks"][id]["name"] for id in wren["projects"]] == ["Map the flues", "Copy the key"]


def test_the_journal_has_the_scores_the_notes_and_the_log_with_text_kept_as_text():
    table = highdie.Table(given={"scores": {"s": {"number": 1, "name": "The Vault", "payoff": {"coin": 4}}}})
    table.play("add_note", name="Leads", text="# Ida\n- <b>owes</b> [us](x)\n\n    1. soon")
    table.play("say", text="*Run*\n## now")
    table.play("fortune", dice=2, faces=[6, 3])
    table.play("undo")
    text = exported(table, "markdown").decode()
    assert "### Score 1: The Vault\n\n- Payoff: 4 coin, 0 rep, 0 heat" in text
    assert "\\# Ida  \n\\- \\<b\\>owes\\</b\\> \\[us\\](x)\n\n1\\. soon" in text
    assert "\\*Run\\* \\#\\# now" in text
    assert "`6 3` *(undone)*" in text


@pytest.mark.parametrize("word", ["Spent", "Armor", "Level", "Heavy", "Gang"])
@pytest.mark.parametrize("seat", [None, "pat"])
def test_homebrew_that_is_spelled_like_a_field_or_a_sheets_own_words_changes_neither(word, seat):
    id = word.lower()
    table = highdie.Table(given={"characters": {"a": {"name": "A", "alias": id, "harm": [{"level": 1, "text": id}]}}})
    table.play(
        "set", path="characters.a.trauma", value=[table.play("brew", kind="traumas", words={"name": word})["id"]]
    )
    other = highdie.Table()
    other.play("brew", kind="vices", words={"name": word})
    moved, _ = bring(exported(table, "highdie", "characters.a"), table=other, seat=seat)
    sheet = moved.ledger.state.characters["a"]
    assert [moved.wording().term("traumas", each) for each in sheet.trauma] == [word]
    assert (sheet.alias, sheet.harm[0].text) == (id, id)


@pytest.mark.parametrize("to", ["highdie", "ocf"])
def test_a_built_in_ability_that_a_table_changed_does_not_pass_for_the_stock_one(to):
    table = highdie.Table(given={"characters": {"a": {"name": "A", "abilities": ["mule"]}}})
    entry = {"mode": "automatic", "modifiers": [{"to": "stress_boxes", "amount": 2}]}
    table.play("brew", kind="abilities", id="mule", words={"name": "Mule", "text": "Two more boxes."}, entry=entry)
    file = exported(table, to, "characters.a")
    moved, report = bring(file, table=bring(file)[0])
    assert (moved.view()["characters"]["a"]["stress_max"], len(report["warnings"])) == (11, 1)
    assert moved.ledger.rules.content.abilities["mule"] == highdie.Table().ledger.rules.content.abilities["mule"]
    assert len(moved.ledger.state.own_packs["imported"].content["abilities"]) == 1
    players, report = bring(file, seat="pat")
    sheet = players.view()["characters"]["a"]
    assert (sheet["stress_max"], "Two more boxes." in sheet["notes"]) == (9, True)
    assert report["warnings"] == ["Mule is different in this file, and the table's version is used."]
    assert bring(file, table=table)[1]["warnings"] == []


@pytest.mark.parametrize("to", ["highdie", "ocf"])
def test_a_character_who_comes_again_replaces_their_sheet_and_keeps_their_player(to):
    table, _ = bring(fixture("wren.yaml"))
    table.play("set", path="characters.wren.name", value="Wren Abara")
    file = exported(table, to, "characters.wren")
    table.step({"move": "assign_character", "character": "wren", "seat": "pat"})
    before = table.ledger.state
    table.play("set", path="characters.wren.coin", value=(before.characters["wren"].coin + 1) % 4)
    _, report = bring(file, table=table)
    assert (table.ledger.state.characters, table.ledger.state.clocks) == (before.characters, before.clocks)
    assert all(each["replaces"] for each in report["arrivals"])
