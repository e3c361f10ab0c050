"""What is particular to Black Light's pages."""

import re

from highdie import catalog
from highdie.games.black_light.game import BLACK_LIGHT
from tests.reader import Reader

TEMPLATES = BLACK_LIGHT.folder / "templates"


def test_each_prompt_has_its_own_slip():
    tags = {kind.__struct_config__.tag for kind in BLACK_LIGHT.prompts()} - {"fatal_harm"}
    assert {file.stem for file in TEMPLATES.glob("prompts/*")} == tags


def test_the_pages_say_handler_and_offer_a_player_none_of_the_handlers_moves(server):
    ann = server.table(game="black-light", given={"characters": {"ida": {"name": "Ida <b>", "offered": True}}}).join(
        "Ann"
    )
    ann.move("take_character", character="ida")
    reader = Reader(ann)
    reader.every_page()
    handlers = {name for name, move in catalog.rules_for("black-light").moves.items() if not move.by.players}
    assert "action" in reader.offered
    assert reader.offered.keys() & handlers == set()
    assert [key for key, text in reader.drawn.items() if re.search(r"\bGM\b|&amp;lt;", text)] == []


def test_a_refusal_says_handler(server):
    ann = server.table(game="black-light", given={"characters": {"ida": {}}}).join("Ann")
    assert ann.attempt("reduce_void", character="ida").json()["detail"] == "Only the Handler can do that."
