import json

import pytest

import highdie
from highdie.engine.errors import Forbidden, Malformed
from highdie.engine.state import GM_SEAT
from highdie.exchange.markup import plain_text
from tests.exchange.blades.foundry_files import PACKS, ability, character, db, document, item, system_zip
from tests.exchange.importing import bring, zipped


def content(table):
    return table.ledger.play(GM_SEAT).content


def test_a_system_folder_gives_playbooks_and_crew_types():
    table, report = bring(system_zip())
    playbook, crew_type = content(table).playbooks["lamplighter"], content(table).crew_types["ferrymen"]
    assert playbook.actions == {"survey": 2, "prowl": 1}
    assert (playbook.abilities, playbook.items) == (
        ("long-pole", "arcane-mind", "deep-pockets"),
        ("fine-wick-knife-2",),
    )
    assert table.wording().term("playbooks", "lamplighter", "text") == "Keeper of the night streets"
    assert table.wording().term("crew_types", "ferrymen", "trigger") == "Carry someone across."
    assert report["homebrew"]["items"] == ("Fine wick knife (2)", "Chalk")
    assert (crew_type.abilities, set(crew_type.upgrades)) == (("death-veil",), {"steady", "punt", "shrine"})
    assert [content(table).upgrades[id].boxes for id in ("punt", "shrine")] == [2, 2]
    squares = [(each.claim, each.right, each.down) for row in crew_type.map for each in row]
    assert squares[:2] == [("toll-bridge", True, False), ("covert-drop", False, True)]
    assert squares[6:8] == [("turf", True, False), (None, False, True)]
    automated = {each["name"]: each["automated"] for each in report["abilities"]}
    assert [automated[name] for name in ("Long Pole", "Ghost Mind", "Deep Pockets")] == [False, True, True]
    assert (report["notes"], report["skipped"]) == ([], ())


@pytest.mark.parametrize("order", [list, reversed])
def test_the_files_can_come_one_by_one_in_any_order(order):
    table = highdie.Table()
    for text in order(PACKS.values()):
        bring(text, table=table)
    assert content(table) == content(bring(system_zip())[0])


def test_the_same_packs_twice_add_nothing():
    table, _ = bring(system_zip())
    once = content(table)
    assert content(bring(system_zip(), table=table)[0]) == once


def test_the_last_line_for_an_id_wins_and_may_delete_it():
    lines = item("Chalk", "1"), item("Rope", "1"), {"$$indexCreated": {}}, item("Chalk", "2")
    table, report = bring("\ufeff" + db(*lines, {"$$deleted": True, "_id": "itemRope"}).replace("\n", "\r\n\r\n"))
    assert (report["homebrew"], content(table).items["chalk"].load) == ({"items": ("Chalk",)}, 2)


def test_a_standard_item_that_our_playbook_reserves_is_open_to_the_new_one():
    table, _ = bring(db(item("Spiritbane Charm", "0"), item("Pole", "1", "Lamplighter")))
    assert set(content(table).playbooks["lamplighter"].items) == {"spiritbane-charm", "pole"}


def test_people_become_their_playbooks_contacts():
    friend = document("npc", "Fitch", {"description_short": "a sweep", "associated_class": "Lamplighter"})
    table, _ = bring(db(friend), PACKS["classes.db"])
    (contact,) = content(table).playbooks["lamplighter"].contacts
    assert table.wording().term("contacts", contact, "text") == "a sweep"


def test_only_the_gm_imports_packs():
    with pytest.raises(Forbidden, match="add a pack"):
        bring(PACKS["items.db"], seat="ann")


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (db(ability("A"), ability("B")) + '{"_id": "c",\n', "file-1:3: not valid JSON"),
        (db(character(items=[item("", "1")])), "item 1 of Wren has no name"),
        (db(ability("A"), ability("")), "file-1:2: this document has no name"),
        (zipped({"x/system.json": json.dumps({"id": "pf2e", "title": "P"}), **PACKS}), "system “pf2e”"),
        (
            zipped({"system.json": '{"id": "blades-in-the-dark", "title": "B", "packs": [{"path": "p/vice"}]}'}),
            "not among the files: vice",
        ),
    ],
    ids=["broken line", "nameless item", "no name", "other system", "LevelDB"],
)
def test_a_pack_that_cannot_be_read_is_refused_with_the_cause(given, said):
    with pytest.raises(Malformed, match=said):
        bring(given)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>One&nbsp; <em>two</em></p><ol><li><p>three</p></li></ol>four<br>five", "One two\n- three\nfour\nfive"),
        ("heat < 4 & tier > 1", "heat < 4 & tier > 1"),
        ("a<style>p {}</style> @UUID[Actor.x]{Bo}", "a Bo"),
    ],
)
def test_html_becomes_plain_text(html, text):
    assert plain_text(html) == text
