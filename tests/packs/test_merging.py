import pytest

from highdie import Malformed, Table, catalog
from highdie.engine.text.language import ORIGINAL
from highdie.moved.merging import merge_content
from highdie.packs.merging import merge_texts, with_needs
from highdie.packs.po_files import Translation
from highdie.packs.reading import read_pack
from highdie.packs.translations import translated

BLADES = catalog.game_named("blades")
HEADER = "id: brew\nname: Brew\nversion: 1.0.0\ncredit: Ours\nlicence: MIT\n"


@pytest.fixture
def brew(tmp_path):
    def brew(body, needs="core"):
        (tmp_path / "pack.yaml").write_text(f"{HEADER}needs: [{needs}]\n{body}")
        return with_needs([read_pack(tmp_path)], catalog.packs_of(BLADES))

    return brew


def test_a_later_pack_adds_replaces_and_removes_entries(brew):
    packs = brew("numbers: {stress_boxes: 7}\ntraumas: {cold: null, numb: {}}\nactions: {hunt: {attribute: resolve}}")
    content = merge_content(packs, BLADES.content, {"push_stress": 1})
    assert [pack.id for pack in packs] == ["core", "brew"]
    assert (content.numbers.stress_boxes, content.numbers.trauma_boxes, content.numbers.push_stress) == (7, 4, 1)
    assert {"cold", "numb", "soft"} & set(content.traumas) == {"numb", "soft"}
    assert content.actions["hunt"].attribute == "resolve"


def test_a_translation_falls_back_to_english_field_by_field(brew, tmp_path):
    (tmp_path / "text" / "fr").mkdir(parents=True)
    (tmp_path / "text" / "fr" / "words.yaml").write_text("actions: {hunt: Chasser}")
    english, french = (
        merge_texts([translated(pack, language) for pack in brew("")])["actions"]
        for language in (ORIGINAL, Translation("fr-CA"))
    )
    assert french["hunt"] == english["hunt"] | {"name": "Chasser"}
    assert french["sway"] == english["sway"]


@pytest.mark.parametrize(
    ("body", "needs", "words"),
    [
        ("actions: {dig: {attribute: prowes}}", "core", "Did you mean “prowess”"),
        ("actons: {dig: {}}", "core", "Did you mean “actions”"),
        ("numbers: {stress_boxes: lots}", "core", "stress_boxes"),
        ("actions: [dig]", "core", "Expected entries"),
        ("", "cor", "Did you mean “core”"),
        ("", "brew", "need each other"),
    ],
)
def test_a_broken_pack_names_its_cause(brew, body, needs, words):
    with pytest.raises(Malformed, match=words):
        merge_content(brew(body, needs), BLADES.content, {})


def test_a_sheet_still_opens_when_its_pack_is_left_out():
    table = Table(given={"characters": {"ash": {"load": "heavy", "items": ["heavy-armor"]}}})
    table.play("set", path="packs", value=[])
    assert list(table.ledger.rules.content.items) == []
    assert table.view()["characters"]["ash"]["items"] == ["heavy-armor"]
