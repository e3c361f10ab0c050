"""Forecasts against brute force over the faces, and against closed forms."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import pytest

from highdie import Malformed, Refused
from highdie.engine.questions import Course, Ending
from highdie.lab.bench import Bench
from highdie.lab.forecasts import Bounds, solving


@cache
def tops(dice):
    """The chance of each highest face, with 7 for a critical."""
    throws = list(product(range(1, 7), repeat=dice or 2))
    counts = Counter((7 if faces.count(6) > 1 else max(faces)) if dice else min(faces) for faces in throws)
    return {top: Fraction(count, len(throws)) for top, count in counts.items()}


def ticks(top):
    return 0 if top < 4 else 3 if top == 7 else 2


def raced(dice, progress, danger):
    if progress <= 0 or danger <= 0:
        return {"progress" if danger > 0 else "danger" if progress > 0 else "both": 1}
    ends = Counter()
    for top, chance in tops(dice).items():
        for end, p in raced(dice, progress - ticks(top), danger - 2 * (top < 6)).items():
            ends[end] += chance * p
    return ends


def test_the_published_race():
    endings = Bench.new().ask("race", dice=2, progress=8, danger=6).endings
    assert endings["progress"] + endings["both"] == Fraction(70765, 186624)


@pytest.mark.parametrize(("dice", "progress", "danger"), [(0, 4, 4), (1, 5, 3), (3, 6, 4)])
def test_a_race_matches_brute_force(dice, progress, danger):
    outlook = Bench.new().ask("race", dice=dice, progress=progress, danger=danger)
    assert outlook.endings == raced(dice, progress, danger)
    assert outlook.later == outlook.unsettled == 0


def test_a_race_starts_from_the_tables_own_sheet_and_clocks():
    clocks = {"vault": {"size": 8, "filled": 3}, "bell": {"size": 4, "filled": 1}}
    bench = Bench.new(given={"characters": {"ash": {"actions": {"tinker": 3}}}, "clocks": clocks})
    before = bench.ledger.state
    outlook = bench.ask("race", character="ash", action="tinker", progress_clock="vault", danger_clock="bell")
    assert outlook.endings == raced(3, 5, 3)
    assert bench.ledger.state is before


def test_a_loop_is_solved_and_its_tail_is_shown():
    """One die fills four segments at its second success: a negative binomial with p = 1/2."""
    outlook = Bench.new().ask("fill", Bounds(horizon=10), dice=1, segments=4)
    assert outlook.turns == {n: Fraction(n - 1, 2**n) for n in range(2, 11)}
    assert (outlook.later, outlook.endings, outlook.mean) == (Fraction(11, 2**10), {"full": 1}, 4)


def test_play_that_never_ends_has_no_mean():
    outlook = Bench.new().ask("fill", dice=1, effect="zero")
    assert (outlook.endings, outlook.unsettled, outlook.mean) == ({"full": 0}, 1, None)


@pytest.mark.parametrize("boxes", [9, 6])
def test_resistances_until_trauma_match_brute_force(boxes):
    now, expected = {0: Fraction(1)}, {}
    for roll in range(1, 31):
        after = Counter()
        for (stress, p), (top, chance) in product(now.items(), tops(2).items()):
            after[min(boxes, max(0, stress + 6 - top))] += p * chance
        if broke := after.pop(boxes, 0):
            expected[roll] = broke
        now = after
    outlook = Bench.new().changed({"options.stress_boxes": boxes}).ask("trauma", dice=2)
    assert (outlook.turns, outlook.later, outlook.states) == (expected, sum(now.values()), boxes)
    assert 0 < outlook.mean - sum(n * p for n, p in expected.items()) < 40 * outlook.later


def test_loops_too_tangled_to_solve_are_cut_off(monkeypatch):
    monkeypatch.setattr(solving, "WORK", 0)
    outlook = Bench.new().ask("fill", Bounds(horizon=10), dice=1, segments=4)
    assert (outlook.unsettled, outlook.mean) == (Fraction(11, 2**10), None)


def test_a_scoundrel_who_presses_on_is_hunted_two_rolls_after_being_noticed():
    def hunted(left, heat):
        """Heat is 0 unseen, 1 Noticed, 2 Noticed and Suspect, and 3 Hunted."""
        if heat == 3 or left <= 0:
            return heat == 3
        return sum(p * hunted(left - ticks(top), heat + (heat > 0 or top < 6)) for top, p in tops(2).items())

    outlook = Bench.new(variants=["code-black"]).ask("hunted", dice=2, segments=6, hide=False)
    assert outlook.endings == {"done": 1 - hunted(6, 0), "trauma": 0, "hunted": hunted(6, 0)}


def test_pushes_until_panic_follow_the_black_dice():
    """From Stress 1, push n throws n + 1 black dice, and the fifth is a Trauma."""
    calm, expected = Fraction(1), {}
    for pushes in range(5):
        expected[pushes] = {"panic": calm * (1 - Fraction(5, 6) ** (pushes + 1))}
        calm *= Fraction(5, 6) ** (pushes + 1)
    assert Bench.new("black-light").ask("panic", stress=1).by_turn == expected | {5: {"trauma": calm}}


def test_simulated_frequencies_agree_with_the_exact_odds():
    bench, runs = Bench.new(), 400
    exact = bench.ask("race", progress=4, danger=4)
    sampled = bench.ask("race", Bounds(states=2, runs=runs, seed=7), progress=4, danger=4)
    assert (exact.runs, sampled.runs) == (0, runs)
    assert "Simulated, since there are more than 2 states" in bench.wording.say(sampled.method)
    for odds, seen in ((exact.endings, sampled.endings), (exact.turns, sampled.turns)):
        assert odds.keys() == seen.keys()
        assert all(abs(seen[key] - p) < 3 * sqrt(p * (1 - p) / runs) for key, p in odds.items())


def test_a_seed_repeats_a_simulation():
    first, again, other = (Bench.new().ask("trauma", Bounds(states=0, runs=20, seed=seed)).turns for seed in (1, 1, 2))
    assert first == again != other


def test_states_merge_whatever_their_prompts_are_called():
    """Each roll leaves a new last roll, and may leave a reminder with a new id."""
    roll = {"move": "action", "character": "ash", "action": "prowl"}
    course = Course(turn=lambda _: roll, stop=lambda _: None, endings={"end": Ending("End")})
    assert Bench.new().forecast(course).states == 2


def test_a_turn_that_never_ends_is_refused():
    tick = {"move": "tick", "clock": "job"}
    with pytest.raises(Refused, match="has not ended after 50 steps"):
        Bench.new().forecast(Course(turn=lambda _: tick, answer=lambda _: tick, stop=lambda _: None, endings={}))


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("rase", {}, "Did you mean “race”"),
        ("race", {"dise": 2}, "Did you mean “dice”"),
        ("race", {"dice": 21}, "at most 20"),
        ("race", {"progress_clock": "job", "danger_clock": "job"}, "two different clocks"),
    ],
)
def test_bad_settings_are_named(name, settings, words):
    with pytest.raises(Malformed, match=words):
        Bench.new().ask(name, **settings)


def test_a_forecast_is_given_up_at_its_time_limit():
    with pytest.raises(Refused, match="ran past its limit of 0 s"):
        Bench.new().ask("race", Bounds(seconds=0))
