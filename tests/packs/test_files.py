import json
import re
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from highdie import Malformed, Refused, Table, add_ons, catalog
from highdie.packs.checking import check_entries
from highdie.packs.merging import with_needs
from highdie.packs.reading import PackSource
from highdie.packs.schema import pack_schema

DOCS = Path(__file__).parents[2] / "docs"
FAR_HAUL = DOCS / "examples" / "far-haul"
HEADER = "id: moor\nname: The Moor\nversion: 1.10\ncredit: Ours\nlicence: MIT\n"


def checked(path):
    return add_ons.AddOns().checked(PackSource(path))[-1]


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("abilites:\n  a: {}", 6, "Did you mean “abilities”"),
        ("need: [core]", 6, "Did you mean “needs”"),
        ("needs: [cor]", 6, "Did you mean “core”"),
        ("needs: [core >= 2]", 6, "version 2 or later"),
        ("game: blade", 6, "Did you mean “blades”"),
        ("numbers:\n  push_stress: 1\n  stress_box: 7", 8, "Did you mean “stress_boxes”"),
        ("numbers:\n  stress_boxes: '7'", 7, "must be a whole number"),
        ("actions:\n  dig: {}", 7, "“attribute” is missing"),
        ("abilities:\n  a:\n    modifiers:\n      - to: dice\n      - to: dise", 10, "Did you mean “dice”"),
        (
            "abilities:\n  a:\n    modifiers:\n      - to: dice\n        when: {acton: hunt}",
            10,
            "Did you mean “action”",
        ),
        ("abilities:\n  a:\n    modifiers: [{to: dice, when: {roll: [resistence]}}]", 8, "Did you mean “resistance”"),
        ("playbooks:\n  fox: {}\n  cutter: {}", 8, "put “player-kit” under `needs`"),
        ("playbooks:\n  fox: {items: [fine-maul]}", 7, "Unknown item “fine-maul”"),
        ("vices: {tea: {}}\ntext:\n  en:\n    vices:\n      teas: Tea", 10, "Did you mean “tea”"),
        ("replaces: [gang_types]", 6, "takes away. Remove each with null, or replace it: upgrades.elite-adepts"),
    ],
)
def test_a_fault_is_told_with_its_file_line_and_cause(tmp_path, body, line, words):
    (file := tmp_path / "moor.yaml").write_text(HEADER + body, encoding="utf-8")
    with pytest.raises(Malformed, match=f"moor.yaml:{line}: .*{re.escape(words)}"):
        checked(file)


def test_a_fault_in_a_folder_names_the_file_that_holds_it(tmp_path):
    (tmp_path / "pack.yaml").write_text(HEADER + "vices: {tea: {}}")
    (tmp_path / "more.yaml").write_text("vices:\n  gin: {lod: 1}")
    with pytest.raises(Malformed, match=r"more\.yaml:2: vices\.gin"):
        checked(tmp_path)
    (tmp_path / "more.yaml").write_text("vices:\n  gin: {}\n  tea: {}")
    with pytest.raises(Malformed, match=r"more\.yaml:3: “tea” is also"):
        checked(tmp_path)


def test_a_pack_survives_how_people_save_it_and_being_installed(tmp_path):
    text = HEADER + "vices: {no: {}}\ntext: {en: {vices: {no: Thé}}}\n"
    (file := tmp_path / "Moor.YML").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    pack = checked(add_ons.install(file, tmp_path / "packs"))
    assert (pack.version, pack.content, pack.text) == ("1.10", {"vices": {"no": {}}}, {"en": {"vices": {"no": "Thé"}}})


def test_an_entry_point_offers_a_pack_which_comes_along_when_needed(tmp_path, monkeypatch):
    point = EntryPoint("far-haul", "far_haul_package:PACK", add_ons.ENTRY_POINT)
    (tmp_path / "far_haul_package.py").write_text(f"PACK = {str(FAR_HAUL)!a}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(add_ons, "entry_points", lambda group: [point] if group == point.group else [])
    (file := tmp_path / "moor.yaml").write_text(HEADER + "needs: [far-haul]\nplaybooks: {ace: {actions: {pilot: 2}}}")
    assert set(Table(packs=[file]).ledger.state.own_packs) == {"far-haul", "moor"}


@pytest.mark.parametrize("game", catalog.games().values(), ids=catalog.games())
def test_the_built_in_packs_pass_the_same_checks(game):
    packs = with_needs(list(catalog.packs_of(game).values()), {})
    for place, pack in enumerate(packs):
        check_entries(game, pack, packs[:place])


@pytest.mark.parametrize("game", catalog.games().values(), ids=catalog.games())
def test_the_published_schema_is_current(game):
    published = json.loads((DOCS / "schemas" / f"{game.id}.json").read_text(encoding="utf-8"))
    assert published == json.loads(json.dumps(pack_schema(game))), (
        f"Run: highdie pack schema --game {game.id} > docs/schemas/{game.id}.json"
    )


def test_a_hack_makes_whole_characters_and_crews_from_its_own_actions():
    table = Table(packs=[FAR_HAUL], seed=1)
    id = table.play("random_scoundrel").id
    table.play("random_crew")
    sheet = table.view()["characters"][id]
    assert set(sheet["actions"]) == {"scan", "patch", "pilot", "scrap", "haggle", "bluff"}
    assert (sheet["playbook"], sum(sheet["actions"].values()), sheet["stress_max"]) == ("helm", 7, 8)


def test_terms_are_renamed_in_the_games_words_and_never_in_peoples():
    table = Table(packs=[FAR_HAUL], given={"characters": {"io": {"name": "Coin the Scoundrel"}}})
    with pytest.raises(Refused, match=r"^A spacer.s scrip runs from 0 to 4"):
        table.play("set", path="characters.io.coin", value=9)
    table.play("set", path="characters.io.coin", value=1)
    assert table.log()[-1]["text"].startswith("Coin the Scoundrel")
    assert table.wording().term("options", "heat_boxes") == "Signal boxes"
