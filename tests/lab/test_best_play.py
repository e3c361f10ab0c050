"""Best play against plain recursions, written from the rules."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from highdie import Refused
from highdie.engine.questions import Dilemma, Ending, Mark, Option
from highdie.engine.words import Term
from highdie.lab.bench import CAST, Bench
from highdie.lab.forecasts import Bounds, solving
from highdie.lab.policies import MIXED_SIGN, advice, policy_figure
from tests.lab.test_forecasts import tops
from tests.lab.test_tracing import pack

TICKS = (0, 1, 2, 3, 5, 5)
"""By level of effect, from zero."""


def pushing(dice, progress, danger, *, effect=2, cost=2, boxes=9):
    """Gives the chance after each choice, by the clocks' segments, the stress and the tokens that buy a die."""

    def value(ours, theirs, stress, tokens):
        if ours >= progress or theirs >= danger:
            return int(theirs < danger)
        return max(choices(ours, theirs, stress, tokens).values())

    @cache
    def choices(ours, theirs, stress, tokens=0):
        ways = {"roll": (0, 0, 0)} | (
            {"push_die": (1, 0, cost), "push_effect": (0, 1, cost)} if stress + cost < boxes else {}
        )
        return {
            name + "+lucky" * spent: sum(
                p
                * value(
                    ours + (top > 3) * TICKS[effect + more + (top == 7)],
                    theirs + 2 * (top < 6),
                    stress + paid,
                    tokens - spent,
                )
                for top, p in tops(dice + die + spent).items()
            )
            for (name, (die, more, paid)), spent in product(ways.items(), range(min(tokens, 1) + 1))
        }

    return choices


def place(decision):
    return [each.value for each in decision.marks]


def check(best, choices, start):
    assert best.chance == max(choices(*start).values())
    assert best.now == choices(*start)
    for each in best.policy:
        chances = choices(*place(each))
        assert each.chance == chances[each.choice] == max(chances.values())
        assert each.choice == "roll" or chances["roll"] < each.chance


@pytest.mark.parametrize(
    ("dice", "progress", "danger", "stress"), [(2, 8, 6, 0), (0, 4, 4, 5), (3, 12, 8, 3), (1, 5, 3, 7)]
)
def test_pushing_equals_a_plain_recursion(dice, progress, danger, stress):
    bench, race = Bench.new(), {"dice": dice, "progress": progress, "danger": danger}
    best = bench.ask("best-play", stress=stress, **race)
    check(best, pushing(dice, progress, danger), (0, 0, stress))
    assert best.baseline == best.without_choices.endings["progress"] == bench.ask("race", **race).endings["progress"]
    assert best.chance == best.outlook.endings["progress"]


def test_pushing_starts_from_the_sheet_its_harm_and_the_house_rules():
    ash = {"actions": {"prowl": 3}, "stress": 2, "harm": [{"level": 1, "text": "Cut"}]}
    clocks = {"vault": {"size": 8, "filled": 3}, "bell": {"size": 6, "filled": 1}}
    options = {"push_stress": 3, "stress_boxes": 11}
    bench = Bench.new(given={"characters": {"ash": ash}, "clocks": clocks, "options": options})
    settings = {"character": "ash", "progress_clock": "vault", "danger_clock": "bell"}
    check(bench.ask("best-play", **settings), pushing(3, 8, 6, effect=1, cost=3, boxes=11), (3, 1, 2))
    for name in ("race", "best-play"):
        posed, plan = bench.pose(bench.questions[name], settings)
        assert [*map(posed.wording.say, posed.notes(plan))] == ["The first roll is 3d · Risky · Limited effect."]


def test_a_table_of_threat_rolls_is_told_that_these_are_not():
    bench = Bench.new(variants=["threat-roll"])
    posed, plan = bench.pose(bench.questions["best-play"], {})
    assert "not the threat rolls" in posed.wording.say(posed.notes(plan)[-1])


def with_lucky(count=1):
    lucky = {"pay": {"me.luck": 1}, "modifiers": [{"to": "dice", "offered": True, "when": {"roll": "action"}}]}
    content = {
        "tracks": {"luck": {"sheet": "character", "most": 3, "start": 2}},
        "rules": {"lucky" + "r" * more: lucky for more in range(count)},
    }
    return Bench.new(given=CAST | pack(**content))


def test_a_packs_priced_option_is_a_choice_too():
    bench, race = with_lucky(), {"dice": 1, "progress": 6, "danger": 6, "stress": 4}
    choices = pushing(1, 6, 6)
    best = bench.ask("best-play", **race)
    assert best.chance == max(choices(0, 0, 4, 2).values()) > max(choices(0, 0, 4).values())
    for each in best.policy:
        assert each.chance == choices(*place(each))[each.choice] == max(choices(*place(each)).values())
    assert bench.ask("best-play", priced=False, **race).chance == max(choices(0, 0, 4).values())


def resisting(dice, resist_dice, progress, danger):
    @cache
    def value(ours, theirs, stress):
        if ours >= progress or theirs >= danger:
            return int(theirs < danger)
        return sum(
            p * (value(after, theirs, stress) if top > 5 else max(choices(after, theirs, stress).values()))
            for top, p in tops(dice).items()
            for after in [min(progress, ours + (top > 3) * (2 + (top == 7)))]
        )

    def choices(ours, theirs, stress):
        costs = ((max(0, stress + 6 - top), p) for top, p in tops(resist_dice).items())
        resist = sum(p * value(ours, theirs + 1, marked) for marked, p in costs if marked < 9)
        return {"accept": value(ours, theirs + 2, stress), "resist": resist}

    return value, choices


def test_resisting_equals_a_plain_recursion():
    best = Bench.new().ask("best-resistance", dice=2, resist_dice=3, progress=6, danger=5, stress=3)
    value, choices = resisting(2, 3, 6, 5)
    assert best.chance == value(0, 0, 3) > best.baseline
    for each in best.policy:
        assert each.chance == choices(*place(each))[each.choice] == max(choices(*place(each)).values())


def test_the_advice_names_a_bad_ending_that_best_play_makes_likelier():
    """With one box left, any 6 among two dice resists for nothing, and anything else is a trauma."""
    bench = Bench.new()
    best = bench.ask("best-resistance", dice=1, progress=2, danger=2, stress=8)
    assert bench.wording.say(advice(best, str)[-1]) == f"The price: Trauma first, {best.outlook.endings['trauma']}."
    assert best.outlook.endings["trauma"] == Fraction(5, 6) * Fraction(25, 36)


def test_a_complication_that_waits_is_the_first_choice():
    ash = {"actions": {"prowl": 2}, "stress": 6}
    clocks = {"vault": {"size": 6, "filled": 2}, "bell": {"size": 5, "filled": 1}}
    bench = Bench.new(given={"characters": {"ash": ash}, "clocks": clocks})
    step = {"move": "consequence", "character": "ash", "kind": "complication", "clock": "bell"}
    bench.ledger.commit(bench.ledger.propose(step, bench.play.seat, 0))
    best = bench.ask("best-resistance", character="ash", progress_clock="vault", danger_clock="bell")
    assert best.now == resisting(2, 1, 6, 5)[1](2, 1, 6)


def test_resisting_that_goes_round_in_loops_is_the_limit_of_longer_and_longer_play():
    """Where resisting avoids a complication, a bad roll and a 6 to resist change nothing."""
    states = list(product(range(4), range(0, 4, 2), range(9)))
    values = dict.fromkeys(states, 0.0)

    def value(ours, theirs, stress):
        return float(theirs < 4) if ours >= 4 or theirs >= 4 else values[ours, theirs, stress]

    def faced(ours, theirs, stress):
        costs = ((max(0, stress + 6 - top), float(p)) for top, p in tops(2).items())
        return max(value(ours, theirs + 2, stress), sum(p * value(ours, theirs, n) for n, p in costs if n < 9))

    for _, (ours, theirs, stress) in product(range(30), states):
        values[ours, theirs, stress] = sum(
            float(p) * (value if top > 5 else faced)(ours + 2 * (top > 3), theirs, stress) for top, p in tops(1).items()
        )
    bench = Bench.new().changed({"options.resistance_avoids": True})
    best = bench.ask("best-resistance", dice=1, progress=4, danger=4, stress=2)
    assert best.chance == best.outlook.endings["progress"] == pytest.approx(values[0, 0, 2], abs=1e-7)


def test_black_lights_push_equals_a_plain_recursion():
    @cache
    def thrown(stress):
        """Gives the chance of each highest face with no black 1, beside one light die."""
        throws = [faces for faces in product(range(1, 7), repeat=1 + stress) if 1 not in faces[1:]]
        return {top: Fraction(sum(max(each) == top for each in throws), 6 ** (1 + stress)) for top in range(1, 7)}

    @cache
    def roll(ours, theirs, stress, may_push):
        return sum(p * max(choices(ours, theirs, stress, top, may_push).values()) for top, p in thrown(stress).items())

    def choices(ours, theirs, stress, top, may_push=True):
        after, worse = ours + 2 * (top > 3), theirs + 2 * (top < 6)
        stand = 0 if worse >= 4 else 1 if after >= 5 else roll(after, worse, stress, may_push)
        return {"stand": stand} | ({"push": roll(ours, theirs, stress + 1, True)} if may_push and stress < 5 else {})

    best = Bench.new("black-light").ask("best-push", light=1, stress=2, progress=5, danger=4)
    assert (best.chance, best.baseline) == (roll(0, 0, 2, True), roll(0, 0, 2, False))
    for each in best.policy:
        *numbers, band = place(each)
        chances = choices(*numbers, {"bad": 3, "partial": 5, "full": 6}[band])
        assert each.chance == chances[each.choice] == max(chances.values())


def ticking(options, marks=lambda play: [Mark("x", "X", 0), Mark("y", "Y", 0)]):
    """Gives a dilemma that is won by filling the clock `job`."""
    return Dilemma(
        options=lambda play: {
            id: Option(id, {"move": "tick", "clock": "job", "by": by}) for id, by in options(play).items()
        },
        stop=lambda play: "won" if play.state.clocks["job"].filled == 8 else None,
        endings={"won": Ending("Won")},
        wanted="won",
        marks=marks,
        baseline=("idle", "Idle"),
        clocks=["job"],
    )


def test_an_option_that_only_waits_is_not_taken_for_as_good_as_one_that_wins():
    best = Bench.new().best_play(ticking(lambda _: {"wait": 0, "work": 4}))
    assert (best.chance, best.baseline, [each.choice for each in best.policy]) == (1, 0, ["work", "work"])


def test_a_cell_whose_states_disagree_says_so():
    best = Bench.new().best_play(ticking(lambda play: {"wait": 0, f"from {play.state.clocks['job'].filled}": 4}))
    assert [sign.letter for sign in policy_figure(best).panels[0].cells.values()] == [MIXED_SIGN]


def test_the_grids_hold_the_whole_policy():
    bench = Bench.new()
    best, say = bench.ask("best-play"), bench.wording.say
    figure = policy_figure(best)
    drawn = {(*at, say(each.title)): sign.label for each in figure.panels for at, sign in each.cells.items()}
    decided = {
        (x, y, f"Stress {n}"): best.labels[each.choice] for each in best.policy for x, y, n in [place(each)] if n < 8
    }
    assert (drawn, [*map(say, figure.plain)]) == (decided, ["Stress 8: Just roll."])
    assert [each.here for each in figure.panels] == [(0, 0), None, None, None]


def test_what_is_past_a_limit_is_refused_by_name(monkeypatch):
    with pytest.raises(Refused, match="at most 50 states"):
        Bench.new().ask("best-play", Bounds(choice_states=50), progress=24, danger=24)
    with pytest.raises(Refused, match="at most 4 options"):
        with_lucky(5).ask("best-play")
    with pytest.raises(Refused, match="ran past its limit"):
        Bench.new().ask("best-play", Bounds(seconds=0))
    monkeypatch.setattr(solving, "WORK", 0)
    with pytest.raises(Refused, match="too many loops"):
        Bench.new().ask("best-play")


def test_equal_grids_are_drawn_once_and_still_hold_every_decision():
    bench = Bench.new("black-light")
    best, say = bench.ask("best-push"), bench.wording.say
    figure = policy_figure(best)
    told = {say(each.title): {at: say(sign.label) for at, sign in each.cells.items()} for each in figure.panels}
    told |= dict(say(each).removesuffix(".").split(": ") for each in figure.plain)
    assert len(figure.panels) == 1
    for decision in best.policy:
        across, down, stress, band = decision.marks
        (shown,) = [
            shown
            for title, shown in told.items()
            for low, high, result in [re.fullmatch(r"Stress (\d+)(?:–(\d+))?, (.*)", title).groups()]
            if int(low) <= stress.value <= int(high or low) and result == say(Term(band.terms, band.value))
        ]
        choice = shown if isinstance(shown, str) else shown[across.value, down.value]
        assert choice == say(best.labels[decision.choice])
