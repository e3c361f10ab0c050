"""Each of a forecast's short cuts against the plain enumeration, which plays every reading from every state."""

from collections import Counter
from copy import copy
from dataclasses import replace
from fractions import Fraction

import pytest
from msgspec import json

from highdie import Refused
from highdie.engine.questions import Course, Ending
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import GM_SEAT
from highdie.lab.bench import CAST, Bench
from highdie.lab.forecasts import Bounds
from highdie.lab.forecasts.merging import difference, frozen
from highdie.lab.forecasts.tracing import Variable, known

HORIZON = 5


def enumerated(ledger, course):
    """Gives the chance of each ending after each number of turns."""
    start, found, rows = ledger.state, {}, {}

    def after(ledger, step, chance):
        plays = ledger.outcomes(step, GM_SEAT).plays
        for play, weight in plays:
            then = copy(ledger)
            then.state, then.rules, then.seq = play.state, play.rules, play.seq
            yield from settled(then, chance * Fraction(weight, sum(each for _, each in plays)))

    def settled(ledger, chance):
        play = ledger.play(GM_SEAT)
        if step := course.answer(play):
            yield from after(ledger, step, chance)
        elif not (key := course.stop(play)):
            key = difference(start, ledger.state, course.bookkeeping), frozen(course.turn(play))
            ledgers.setdefault(key, ledger)
        if not step:
            yield key, chance

    ledgers = {}
    now = list(settled(ledger, Fraction(1)))
    for turn in range(HORIZON + 1):
        chances = Counter()
        for key, chance in now:
            (found.setdefault(turn, Counter()) if isinstance(key, str) else chances)[key] += chance
        for key in chances.keys() - rows.keys() if turn < HORIZON else ():
            rows[key] = list(after(ledgers[key], course.turn(ledgers[key].play(GM_SEAT)), Fraction(1)))
        now = [(to, chance * share) for key, chance in chances.items() for to, share in rows.get(key, ())]
    return found


def pack(**content):
    about = {"id": "own", "name": "Own", "version": "1.0.0", "credit": "A test.", "licence": "MIT"}
    return {"own_packs": {"own": about | {"content": content}}}


ACTION = {"roll": "action"}
NERVES = pack(
    formulas={"resistance_cost": "6 - highest - critical + me.stress // 4"},
    rules={
        "nerves": {
            "modifiers": [
                {"to": "dice", "if": "me.stress >= 4", "amount": -1},
                {"to": "effect", "if": "me.stress == 2", "when": ACTION},
            ],
            "triggers": [
                {"after": "roll", "when": ACTION, "if": "highest < me.stress", "do": [{"add": "me.stress", "by": -1}]},
                {"after": "roll", "when": ACTION | {"band": "bad"}, "do": [{"add": "me.stress", "by": "highest"}]},
            ],
        }
    },
)
DEBT = pack(
    tracks={"debt": {"sheet": "character", "most": 2}},
    rules={
        "debt": {
            "modifiers": [{"to": "stress_boxes", "if": "me.debt", "amount": 2}],
            "triggers": [
                {"after": "roll", "if": "me.stress > 2", "do": [{"add": "me.debt"}]},
                {"after": "full", "when": {"track": "debt"}, "do": [{"add": "me.stress", "by": -3}]},
            ],
        }
    },
)
HURT = {"characters": {"ash": {"actions": {"prowl": 3}, "harm": [{"level": 1}, {"level": 2}]}}}
RACE = {"progress": 7, "danger": 6}


@pytest.mark.parametrize(
    ("name", "settings", "table"),
    [
        ("race", RACE, {}),
        ("race", RACE | {"dice": 0}, {}),
        ("race", RACE | {"character": "ash"}, {"given": HURT}),
        ("race", RACE, {"given": NERVES}),
        ("race", RACE, {"given": {"packs": ["charge"]}}),
        ("race", RACE, {"given": {"packs": ["far-haul"]}}),
        ("race", RACE, {"variants": ["code-black"]}),
        ("race", RACE, {"given": {"options": {"die_sides": 8, "full_face": 7}}}),
        ("fill", {"effect": "great", "segments": 9}, {}),
        ("trauma", {"stress": 3}, {}),
        ("trauma", {}, {"given": NERVES}),
        ("trauma", {}, {"given": DEBT}),
        ("hunted", {"segments": 4, "resist": True}, {"variants": ["code-black"]}),
        ("panic", {"settle": True}, {"game": "black-light"}),
    ],
)
def test_a_forecast_equals_the_plain_enumeration(name, settings, table):
    bench = Bench.new(**table)
    posed, course = bench.pose(bench.questions[name], settings)
    assert posed.forecast(course, Bounds(HORIZON)).by_turn == enumerated(posed.ledger, course)


@pytest.mark.parametrize("given", [NERVES, DEBT, {"packs": ["charge"]}], ids=["nerves", "debt", "charge"])
def test_best_play_is_the_same_with_no_track_traced(given):
    bench = Bench.new(given=given)
    posed, dilemma = bench.pose(bench.questions["best-play"], {"progress": 4, "danger": 4})
    traced, untraced = map(posed.best_play, (dilemma, replace(dilemma, clocks=(), tracks=())))
    assert (traced.chance, traced.baseline, traced.policy) == (untraced.chance, untraced.baseline, untraced.policy)


@pytest.mark.parametrize(
    ("name", "settings", "most"),
    [("race", {}, 8), ("race", {"progress": 24, "danger": 24}, 8), ("trauma", {}, 14), ("best-play", {}, 50)],
)
def test_the_moves_that_are_run_do_not_grow_with_the_clocks(monkeypatch, name, settings, most):
    made, make = [], Ledger.make
    monkeypatch.setattr(Ledger, "make", lambda *args: made.append(args[1]) or make(*args))
    Bench.new().ask(name, **settings)
    assert 0 < len(made) <= most


def rolling(answer=lambda _: None, stop=lambda play: "full" if play.state.clocks["job"].filled > 5 else None):
    roll = {"move": "action", "character": "ash", "action": "prowl", "clock": "job", "adjust": 1}
    return Course(turn=lambda _: roll, answer=answer, stop=stop, endings={"full": Ending("Full")}, clocks=["job"])


def at(filled, step, size=8):
    return lambda play: (
        step if (play.state.clocks["job"].filled, play.state.clocks["job"].size) == (filled, size) else None
    )


@pytest.mark.parametrize(
    "course",
    [
        rolling(at(2, {"move": "set", "path": "clocks.job.filled", "value": 5})),
        rolling(stop=lambda play: "full" if b'"filled":4' in json.encode(play.state.clocks) else None),
        rolling(stop=lambda play: "full" if len("x" * play.state.clocks["job"].filled) > 3 else None),
        rolling(
            at(2, {"move": "set", "path": "clocks.job.size", "value": 12}),
            lambda play: "full" if play.state.clocks["job"].filled == play.state.clocks["job"].size - 2 else None,
        ),
    ],
    ids=["a move that stores it", "a course that encodes it", "a count", "a clock that grows"],
)
def test_what_cannot_be_traced_is_played_plainly(course):
    bench = Bench.new(given=CAST)
    assert bench.forecast(course, Bounds(HORIZON)).by_turn == enumerated(bench.ledger, course) != {}


def test_a_refusal_on_the_way_is_worded_with_plain_numbers():
    with pytest.raises(Refused, match="runs from 0 to 8, so it cannot be 9"):
        Bench.new().forecast(rolling(at(2, {"move": "set", "path": "clocks.job.filled", "value": 9})))


@pytest.mark.parametrize(
    "rule",
    [
        lambda n: min(4, n + 2) - n,
        lambda n: "high" if 2 * n > 7 - n else n % 2,
        lambda n: [0, 0, 1, 1, 2, 3][n],
        lambda n: sum(range(n)) + n // 2,
        lambda n: {2: "two"}.get(n, f"{-n:+}"),
        lambda n: isinstance(n, int) and n in (1, 4) and abs(n - 3),
    ],
)
def test_a_run_holds_for_every_value_that_it_has_not_ruled_out(rule):
    for value in range(6):
        variable = Variable(range(6))
        variable.at = value
        answer = rule(variable.traced)
        alike = [each for each in range(6) if not variable.unlike >> each & 1]
        assert value in alike
        for variable.at in alike:
            assert known(answer) == rule(variable.at)
