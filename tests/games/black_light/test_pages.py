"""Every page, form, dialog and prompt of Black Light is drawn, by following whatever the pages offer."""

import html
import re

import pytest

from highdie import catalog
from highdie.games.black_light.game import BLACK_LIGHT
from tests.reader import Reader

TEMPLATES = BLACK_LIGHT.folder / "templates"
IDA = {
    "name": "Ida <b>",
    "skills": {"rigging": 2, "medicine": 1},
    "expertise": {"rigging": "Locks"},
    "talents": ["herculean", "wrencher"],
    "harm": [{"level": 2, "text": "Cut"}],
    "bag": ["laptop", "A key"],
    "tokens": 2,
    "cache": 50,
    "stress": 3,
}
AGENTS = {"ida": IDA, "max": {"name": "Max", "trauma": ["cold", "soft", "haunted"]}, "kit": {"dead": True, "tokens": 1}}


@pytest.fixture(scope="module")
def drawn(shared_server):
    """All that the Handler and a player can see of a table with every kind of prompt and draft open."""
    handler = shared_server.table(game="black-light", given={"characters": AGENTS})
    ann = handler.join("Ann")
    ann.move("start_agent", id="new")
    handler.move("assign_character", character="ida", seat=ann.seat)
    ann.move("panic", character="ida", faces=[4])
    ann.move("panic", character="ida", faces=[6])
    ann.move("action", character="ida", skill="rigging", faces={"light": [2], "black": [2, 2, 3, 3]})
    handler.move("call_for_stress", characters=["ida"], trigger="helplessness")
    handler.move("call_for_panic", characters=["ida"], trigger="horror")
    handler.move("take_harm", character="max", level=4)
    for move, params in (("return_home", {}), ("mark_void", {"amount": 6}), ("mark_stress", {"amount": 6})):
        handler.move(move, character="max", **params)
    for move in ("action", "hunt", "push", "panic", "heal", "accomplish_goal"):
        whose = {} if move == "accomplish_goal" else {"character": "ida"}
        assert ann.request("POST", "/drafts", json={"move": move, **whose}).is_success
    pages = ["sheet?id=ida", "sheet?id=new", "table", "agents", "guide", "print", "print?id=ida", "log", "settings"]
    pages += [f"create?id=new&step={step}" for step in handler.view()["characters"]["new"]["steps_left"]]
    ann.move("choose_talents", character="new", talents=[])
    ann.move("choose_equipment", character="new")
    readers = {"handler": Reader(handler), "player": Reader(ann), "watcher": Reader(handler.join("Ben"))}
    for who, reader in readers.items():
        for page in ["agents"] if who == "watcher" else pages:
            reader.page(page)
        for sheet in handler.view()["characters"].values():
            for prompt in sheet["prompts"] if who == "handler" else ():
                reader.dialog("prompt", {"id": prompt})
        assert all(reader.drawn.values())
    return {who: reader.drawn for who, reader in readers.items()}


def moves_in(drawn):
    return set(re.findall(r'"move":"(\w+)"', html.unescape("".join(drawn.values()))))


def test_every_move_of_the_game_can_be_reached(drawn):
    rules = catalog.rules_for("black-light")
    own = {name for name, move in rules.moves.items() if "black_light" in move.rule.__module__}
    assert own - moves_in(drawn["handler"]) == set()


def test_a_player_is_offered_none_of_the_handlers_moves(drawn):
    handlers = {name for name, move in catalog.rules_for("black-light").moves.items() if not move.by.players}
    assert moves_in(drawn["player"]) & handlers == set()


def test_each_prompt_has_its_own_slip():
    tags = {kind.__struct_config__.tag for kind in BLACK_LIGHT.prompts()} - {"fatal_harm"}
    assert {file.stem for file in TEMPLATES.glob("prompts/*")} == tags


def test_the_pages_say_handler_and_keep_a_name_as_text(drawn):
    for who, screens in drawn.items():
        for key, text in screens.items():
            assert not re.search(r"\bGM\b|Ida <b>|&amp;lt;", text), (who, key)


def test_a_refusal_says_handler(server):
    ann = server.table(game="black-light", given={"characters": AGENTS}).join("Ann")
    assert ann.attempt("reduce_void", character="ida").json()["detail"] == "Only the Handler can do that."
