from collections import Counter
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from math import sqrt

import pytest

from highdie import Malformed, Table
from highdie.engine.levels import Position
from highdie.engine.visibility.views import SeatView
from highdie.games.blades.simulation.gm import DANGER
from highdie.games.blades.simulation.players import Players
from highdie.lab.simulation import Setup, Simulation, simulate, varied
from highdie.lab.simulation.setups import Prepared

ASH = {"characters": {"ash": {"actions": {"prowl": 2}, "stress": 4}}}


class AtOnce(Executor):
    submitted = 0

    def submit(self, job, *args):
        self.submitted += 1
        future = Future()
        future.set_result(job(*args))
        return future


def here(setups, runs, seed=1):
    return simulate(setups, runs, seed, executor=AtOnce())


def agrees(hits, runs, exact):
    return abs(hits / runs - exact) <= 3.5 * sqrt(exact * (1 - exact) / runs)


@pytest.mark.parametrize(
    ("game", "given", "move", "params", "field"),
    [
        ("blades", ASH, "action", {"action": "prowl"}, "band"),
        ("blades", ASH, "resist", {"attribute": "prowess"}, "stress"),
        ("black-light", {"characters": {"ash": {"stress": 3}}}, "action", {"gear": True}, "panic"),
    ],
)
def test_simulated_frequencies_agree_with_the_exact_odds(game, given, move, params, field):
    exact = Table(game, given=given).odds(move, f"result.{field}", character="ash", **params)[f"result.{field}"]
    prepared, seen = Prepared(Setup(game=game, given=given)), Counter()
    for number in range(1500):
        run = prepared.run(f"1/{number}")
        run.play_through(0)
        seen[getattr(run.do(move, character="ash", **params), field)] += 1
    assert seen.keys() == exact.keys()
    assert all(agrees(seen[value], 1500, chance) for value, chance in exact.items())


def test_a_reported_share_agrees_with_the_exact_odds():
    """One roll of two dice wins the score unless both show 1 to 3."""
    gm = {"goal_segments": 2, "most_rolls": 1}
    players = {"policy": "Players", "own_action_percent": 100, "push_below": 0, "assist_percent": 0}
    won = here(Setup(given=ASH, rounds=1, gm=gm, players=players), 400).setups[0].paths["won"].by_round[0]
    exact = 1 - Table(given=ASH).odds("action", "result.band", character="ash", action="prowl")["result.band"]["bad"]
    assert won.low < exact < won.high
    assert won.high - won.low < 0.1


def test_a_seed_gives_the_same_numbers_whatever_the_workers():
    setup = Setup(rounds=14)
    alone = here(setup, 5).as_json()
    with ThreadPoolExecutor(3) as threads:
        assert simulate(setup, 5, 1, executor=threads).as_json() == alone
    assert simulate(setup, 5, 1, workers=2).as_json() == alone
    assert here(setup, 5, seed=2).as_json()["setups"] != alone["setups"]


def test_milestones_are_counted_in_scores():
    """9 heat a score fills the track each time, so each score brings a wanted level."""
    setup = Setup(rounds=2, gm={"heat": [9], "heat_percent": 0}, given={"crew": {"tier": 1, "loot": 50}})
    firsts = here(setup, 4).setups[0].milestones
    assert [firsts[id].median.value for id in ("tier_1", "wanted_1", "wanted_2", "wanted_4")] == [0, 1, 2, None]
    assert [each.value for each in firsts["wanted_2"].by_round] == [0, 1]
    assert (firsts["wanted_4"].reached.value, firsts["wanted_4"].rounds.value) == (0, 2)


def test_a_real_difference_stands_out_and_one_that_play_never_meets_does_not():
    base = Setup(rounds=2)
    setups = [base, *varied(base, "players.reserve", [9]), *varied(base, "learning_segments", [4])]
    changes = here(setups, 20).differences
    assert any(each.stands_out for each in changes if each.setup == "players.reserve=9")
    assert {each.change for each in changes if each.setup == "learning_segments=4"} == {(0, 0, 0)}
    assert not any(each.stands_out for each in changes if each.setup == "learning_segments=4")


def test_too_few_runs_show_no_difference():
    changes = here([Setup(rounds=1), Setup(gm={"coin": [30]})], 3).differences
    assert any(each.change.value for each in changes)
    assert not any(each.stands_out for each in changes)


class Idlers(Players, frozen=True):
    def act(self, run, character: str, position: Position):
        run.do("fortune", dice=1)


def test_a_policy_can_be_replaced():
    paths = here(Setup(rounds=2, players=Idlers()), 2).setups[0].paths
    assert (paths["won"].average.value, paths["stress"].average.value) == (0, 0)


@pytest.mark.parametrize(
    "setup",
    [
        Setup(),
        Setup(variants=("code-black",)),
        Setup(game="black-light"),
        Setup(options={"stress_boxes": 1, "trauma_boxes": 1}, gm={"harm_percent": 100, "heat": [8]}),
        Setup(given={"packs": []}, players={"scoundrels": 1}),
        Setup(game="black-light", given={"packs": []}, options={"stress_boxes": 2}, gm={"ritual_percent": 100}),
    ],
)
def test_whole_campaigns_leave_nothing_unanswered(setup):
    run = Prepared(setup).run("1")
    run.play_through(15)
    assert SeatView(run.play).prompts() == []
    assert {len(path) for path in run.paths.values()} == {15}
    assert run.reached


def test_a_prompt_that_the_table_started_with_is_answered():
    given = {"characters": {"ash": {"prompts": {"p1": {"prompt": "trauma"}}}}}
    run = Prepared(Setup(given=given, gm={"most_rolls": 1})).run("1")
    run.play_through(1)
    assert run.play.sheet("ash").trauma


def test_stopping_keeps_the_runs_that_are_done_and_little_was_queued():
    def stop(done):
        raise KeyboardInterrupt

    simulation, executor = Simulation(Setup(game="black-light", rounds=20), 10**9, 1), AtOnce()
    with pytest.raises(KeyboardInterrupt):
        simulation.play(executor, 1, stop)
    assert executor.submitted <= 4
    assert simulation.report().as_json() == here(Setup(game="black-light", rounds=20), simulation.done).as_json()


@pytest.mark.parametrize(
    ("setups", "said"),
    [
        (Setup(players={"reserv": 2}), "players: Unknown field “reserv”. Did you mean “reserve”?"),
        (Setup(players={"policy": "Agents"}), "Choose from: ThoroughPlayers, Players."),
        (Setup(gm={"plans": ["stelth"]}), "Did you mean “stealth”?"),
        (Setup(options={"stress_box": 2}), "Did you mean “stress_boxes”?"),
        ([Setup(), Setup(game="black-light")], "Only setups of one game"),
        (Setup(rounds=0), "from 1 to 200 rounds"),
    ],
)
def test_a_bad_setup_is_named_before_any_run(setups, said):
    with pytest.raises(Malformed) as raised:
        Simulation(setups)
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("position", "without", "ticks"),
    [("controlled", [], (0, 1, 0)), ("risky", [], (2, 2, 0)), ("controlled", ["withdraw"], (1, 1, 0))],
)
def test_a_controlled_bad_outcome_is_withdrawn_from_and_costs_nothing(position, without, ticks):
    given = {"without": without, "characters": {"ash": {"actions": {"sway": 1}}}}
    setup = Setup(given=given, players={"resist_level": 9}, gm={"harm_percent": 0, "heat_percent": 0})
    run, seen = Prepared(setup).run("1"), set()
    run.do("add_clock", id=DANGER, size=8)
    for _ in range(40):
        band = run.do("action", character="ash", action="sway", position=position).band
        run.settle()
        seen.add((band, run.play.state.clocks[DANGER].filled))
        run.do("tick", clock=DANGER, by=-run.play.state.clocks[DANGER].filled)
    assert seen == set(zip(("bad", "partial", "full"), ticks, strict=True))
