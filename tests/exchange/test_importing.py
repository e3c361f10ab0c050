import json

import pytest

import highdie
from highdie.engine import limits
from highdie.engine.errors import Forbidden, Malformed, Refused
from highdie.exchange.files import File
from highdie.exchange.names import Names
from tests.exchange.importing import bring, zipped

FACTIONS = "Name,Tier,Hold,Status\nThe Eels,2,weak,-1\nLamp Guild,IV,strong,+2\n"


def test_an_import_is_one_entry_that_undo_takes_back():
    before = highdie.Table().view()
    table, report = bring(FACTIONS, "Faction,Tier\nMoths,1\n")
    assert [each["name"] for each in report["arrivals"]] == ["The Eels", "Lamp Guild", "Moths"]
    assert [entry["text"] for entry in table.log()] == ["Imported from CSV of factions"]
    table.play("undo")
    assert table.view() == before | {"seq": 2}


def test_a_zip_is_opened_and_what_no_format_reads_is_listed():
    table, report = bring(zipped({"a/list.csv": FACTIONS, "a/map.png": b"\x89PNG", "__MACOSX/._list.csv": b"\0"}))
    assert (list(table.view()["factions"]), report["skipped"]) == (["the-eels", "lamp-guild"], ("a/map.png",))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"%PDF-1.7", "this is a PDF"),
        (zipped({"xl/workbook.xml": "<x/>"}), "saved as CSV"),
        (json.dumps({"name": "Bo", "_stats": {"systemId": "dnd5e"}}), "Foundry VTT file for the system “dnd5e”"),
        (json.dumps({"fariType": "character"}), "from Fari"),
        ('{\n"a": 1,\n}', r"file-1:\d: not valid JSON"),
        ('{"a":' * 60 + "1" + "}" * 60, "nested more than 50"),
        ('{"a":' * 100_000, "nested more than 50"),
        (b"PK\x03\x04broken", "cannot be opened"),
        ("Dear diary", "no format that highdie imports"),
        ("", "empty"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "bytes",
)
def test_a_file_of_no_format_is_refused_by_name(content, said):
    with pytest.raises(Malformed, match=said):
        bring(content)


def test_a_zip_that_would_grow_past_the_limit_is_not_opened(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    with pytest.raises(Malformed, match="at most 1 MB"):
        bring(zipped({"big.csv": FACTIONS + "\n" * 1_000_000}))


def test_one_bad_file_among_good_ones_changes_nothing():
    table = highdie.Table()
    with pytest.raises(Malformed, match=r"bad\.csv:2: Unknown hold “week”. Did you mean “weak”"):
        bring(FACTIONS, File("bad.csv", b"Name,Hold\nMoths,week\n"), table=table)
    assert table.view() == highdie.Table().view()


def test_a_file_for_another_game_names_both():
    with pytest.raises(Malformed, match="for Blades in the Dark, and the table plays Black Light"):
        bring(FACTIONS, table=highdie.Table("black-light"))


@pytest.mark.parametrize(
    ("kind", "name", "id"),
    [
        ("abilities", "ROOK’S  GAMBIT", "rooks-gambit"),
        ("abilities", "The Devil's Footsteps", "devils-footsteps"),
        ("abilities", "Ghost Fighter", "arcane-fighter"),
        ("abilities", "Battle-born", "battleborn"),
        ("abilities", "Mulé", "mule"),
        ("upgrades", "Training: Insight", "training-insight"),
        ("upgrades", "Underground maps & passkeys", "underground-maps-and-passkeys"),
        ("claims", "Covert Drops", "covert-drop"),
        ("abilities", "Mule Driver", None),
        ("abilities", "", None),
    ],
)
def test_names_match_however_people_write_them(kind, name, id):
    assert Names(highdie.Table().ledger.rules).match(kind, name) == id


def test_a_player_brings_in_only_a_new_character_of_their_own():
    table = highdie.Table(given={"characters": {"ash": {}}})
    table.step({"move": "bring_in", "sheets": {"characters.bo": {"seat": "gm", "offered": True}}}, "pat")
    assert [table.view()["characters"]["bo"][field] for field in ("seat", "offered")] == ["pat", False]
    for sheets in ({"crew": {}}, {"characters.ash": {}}, {"clocks.c": {"secret": True}}, {"characters.x": {"coin": 9}}):
        with pytest.raises(Refused):
            table.step({"move": "bring_in", "sheets": sheets}, "pat")
    with pytest.raises(Forbidden, match="own character"):
        bring(FACTIONS, table=table, seat="pat")
