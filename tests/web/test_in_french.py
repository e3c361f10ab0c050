"""What French needs of sentences that the pages put together."""

import pytest

from highdie.engine.ideas import IdeaKind, ideas
from highdie.engine.text.language import reading_in
from highdie.packs.po_files import read_translations, shipped_files
from tests.escapes import demo_table
from tests.reader import Reader
from tests.screens import Hosted

FRENCH = {"Accept-Language": "fr"}


@pytest.fixture(scope="module")
def french():
    return read_translations([], shipped_files())["fr"]


def test_a_role_has_no_capital_in_an_idea_and_has_one_as_its_source(tmp_path, french):
    given = {"characters": {"moth": {"name": "Moth", "bond": "My sister"}}}
    with Hosted(tmp_path, "black-light", given=given) as table, reading_in(french):
        dealt = ideas(table.screen()._play, IdeaKind.BARGAIN, "s", "moth")
        assert "La chose apprend où trouver le Lien de Moth." in [each.parts[0] for each in dealt]
    given = {"characters": {"moth": {"name": "Moth", "rival": "Pike"}}}
    with Hosted(tmp_path, given=given) as table, reading_in(french):
        dealt = ideas(table.screen()._play, IdeaKind.BARGAIN, "s", "moth")
        assert {each.parts[0]: each.sources for each in dealt}["Pike apprend où dort Moth."] == ("Le rival de Moth",)


def test_a_labels_colon_has_a_space_before_it(server):
    reader = Reader(demo_table(server, "blades")[0], FRENCH)
    page = reader._request("GET", "sheet?id=maud").text
    assert "On t’attend\N{NO-BREAK SPACE}: Que" in page
    assert "attend:" not in page


def test_missing_faces_are_asked_for_by_the_name_of_their_hand(server):
    gm = demo_table(server, "black-light")[0]
    step = {"move": "action", "character": "noor", "skill": "athletics", "faces": {"light": [4], "black": []}}
    reply = gm.request("POST", "/moves", FRENCH, json=step)
    assert "1 face (Noirs)" in reply.text
