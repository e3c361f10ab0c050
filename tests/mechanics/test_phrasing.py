"""The rules reference puts a pack's formulas and triggers into words."""

from pathlib import Path

import pytest

from highdie import Table
from highdie.engine.errors import Malformed
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.phrasing import Phrasing
from highdie.engine.visibility.reference import reference_of

PACKS = Path(__file__).parent / "packs"


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ('not used("push")', "A push is not used"),
        ("not (me.coin >= 2 or critical)", "coin is less than 2 and the roll is not a critical"),
        ("not me.stash", "stash is 0"),
        ("1 < me.coin - (me.stash - 1)", "1 is less than coin − (stash − 1)"),
        ("count(faction.status > 0) == 2", "the number for which status is more than 0 is 2"),
    ],
)
def test_a_condition_is_worded(formula, words):
    rules = Table().ledger.rules
    assert Phrasing(Namespace(rules, {"me": "character"}), rules.wording(secrets=True)).condition(formula) == words


def details(table):
    rules = table.ledger.rules
    topics = reference_of(rules, rules.wording(secrets=True)).topics.values()
    return {each.id: each.detail for topic in topics for each in topic.entries}


def test_an_option_is_worded():
    assert details(Table(packs=[PACKS / "skaters"]))["rules.own_boost"] == (
        "It costs 1 Boost. It brings: Extra dice +1 (Rolls: Action)."
    )


def test_a_trigger_is_worded():
    assert details(Table(packs=[PACKS / "spark"]))["rules.flow"].startswith(
        "After a roll (Rolls: Action), if A push is not used and An assist is not used: "
        "Drive +0 on a bad outcome, 1 on a partial success, 2 on a full one and 3 on a critical."
    )


@pytest.mark.parametrize("game", ["far-haul", "charge"])
def test_no_formula_of_a_whole_game_is_printed_raw(game):
    printed = " ".join(details(Table(game)).values())
    assert [
        raw for raw in ("by_band", "used(", "count(", "min(", "max(", ">=", "==", "me.", "_") if raw in printed
    ] == []


@pytest.mark.parametrize(
    ("dice", "problem"),
    [("count(crew.coin > 1)", "just one kind"), ("count(faction.tier > count(faction))", "inside another")],
)
def test_a_count_needs_one_kind_of_sheet(dice, problem):
    with pytest.raises(Malformed, match=problem):
        Table().play("put_entry", kind="moves", words={"name": "Canvass"}, entry={"dice": dice})
