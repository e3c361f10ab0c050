"""A table that hides the odds is shown no chance anywhere, and every certain cost."""

import html
import json
import re

import pytest

from tests.escapes import demo_table
from tests.reader import Reader

CHANCE = re.compile(r'\d%[ <]|about [\d.]+ stress|no trauma|No risk|class="(?:odds|spark|gamble)"')
ROLLER = {"blades": "maud", "black-light": "dale"}
SCENES = {
    "blades": [
        {"move": "consequence", "character": "maud", "kind": "harm", "level": 2},
        {"move": "set", "path": "variants", "value": ["code-black"]},
    ],
    "black-light": [
        {"move": "call_for_panic", "characters": ["noor"]},
        {"move": "call_for_stress", "characters": ["june"]},
    ],
}
FORMS = {
    "blades": [
        {"move": "engagement"},
        {"move": "entanglement"},
        {"move": "indulge_vice", "character": "corvin"},
        {"move": "reduce_heat", "character": "corvin", "action": "sway"},
    ],
    "black-light": [{"move": "heal", "character": "emmet"}],
}


def with_chances(gm, game):
    """The pages and dialogs that state a chance."""
    reader = Reader(gm)
    for page in ("table", f"sheet?id={ROLLER[game]}"):
        reader.page(page)
    drafted = [found for page in reader.drawn.values() for found in re.findall(r'data-draft="(.*?)"', page)]
    for step in [*FORMS[game], *(json.loads(html.unescape(each)) for each in drafted)]:
        reader.dialog("form", {"step": step})
    return {where for where, page in reader.drawn.items() if CHANCE.search(page)}


@pytest.mark.parametrize("game", SCENES)
def test_no_page_or_dialog_states_a_chance(server, game):
    gm, _ = demo_table(server, game)
    for step in SCENES[game]:
        gm.move(**step)
    assert len(with_chances(gm, game)) > 5
    gm.move("set", path="hide_odds", value=True)
    assert with_chances(gm, game) == set()


def test_dice_and_certain_costs_are_still_told_and_only_the_gm_chooses(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "stress": 6, "actions": {"prowl": 2}}}})
    gm.move("set", path="hide_odds", value=True)
    assert gm.join("Ann").attempt("set", path="hide_odds", value=False).status_code == 403
    reader = Reader(gm)
    reader.dialog("form", {"step": {"move": "action", "character": "ash", "action": "prowl", "push": ["die"]}})
    reader.dialog("form", {"step": {"move": "flashback", "character": "ash", "stress": 3}})
    roll, flashback = reader.drawn.values()
    assert "Roll 3 dice" in roll
    assert "2 stress (6 → 8)" in roll
    assert "suffers a trauma." in flashback
