"""A change that no run met is reported as never used, and the simulated players meet what real ones do."""

import pytest

from highdie import Refused
from highdie.engine.campaigns import Run
from highdie.lab.simulation import Setup, varied
from highdie.lab.simulation.figures import as_change, as_number
from highdie.lab.simulation.intervals import Estimate
from highdie.lab.simulation.report import Difference
from highdie.lab.simulation.running import play_runs
from highdie.lab.simulation.setups import Prepared, variable_numbers
from tests.lab.simulation.test_simulating import here

PLAIN = {"policy": "Players"}
PACK = """
id: ours
name: Ours
version: 1.0.0
credit: Us
licence: MIT
sheets: {ship: {}}
tracks: {gambits: {sheet: ship, most: 9, start: 9}, dents: {sheet: ship, most: 9}}
rules:
  gambit: {pay: {ship.gambits: 1}, modifiers: [{to: dice, offered: true, when: {roll: action}}]}
  too-dear: {pay: {ship.gambits: 10}, modifiers: [{to: dice, offered: true, when: {roll: action}}]}
  grit: {modifiers: [{to: dice, offered: true, when: {roll: [resistance, engagement, project]}}]}
  shell: {modifiers: [{to: special_push, when: {action: prowl}}, {to: special_reduce}]}
  never-so: {modifiers: [{to: dice, if: ship.gambits > 9, when: {roll: action}}]}
  after-a-roll: {triggers: [{after: roll, when: {roll: action}, do: [{offer: brace}]}]}
  after-a-night: {triggers: [{after: night, do: [{add: ship.dents}]}]}
moves:
  brace: {do: [{add: ship.dents, by: -1}]}
  outrun: {inputs: {burn: {most: 2}, how: action}, dice: how + burn, outcomes: {bad: [{add: ship.dents}]}}
  shrug: {pay: {me.stress: 1}, do: [{reduce: consequence}]}
  mend: {activity: true, do: [{add: ship.dents, by: -1}]}
  strafe: {gm: true, do: [{add: ship.dents}]}
  scuttle: {if: ship.dents > 9, do: [{set: ship.dents, to: 0}]}
"""


def played(setup, rounds, runs=1):
    return [run for (run,) in play_runs([setup], rounds, 1, range(runs))]


def test_a_number_that_no_run_read_is_never_used_and_not_no_difference():
    report = here(varied(Setup(rounds=1, players=PLAIN), "starting_dots", [4, 12]), 2)
    found = report.as_json()
    assert [(each["never_used"], each["verdict"]) for each in found["setups"]] == [
        (["starting_dots"], None),
        (["starting_dots"], "never used"),
    ]
    assert {each["verdict"] for each in found["differences"]} == {"never used"}
    assert {row[-1] for row in report.as_rows() if row[2].endswith("_difference")} == {"never used"}


def test_a_setup_that_also_differs_in_its_table_is_not_called_never_used():
    other = Setup(options={"learning_segments": 4}, given={"crew": {"heat": 3}})
    found = here([Setup(rounds=1), other], 1).setups[1]
    assert ([each.id for each in found.never_used], found.verdict) == (["learning_segments"], "too few runs")


@pytest.mark.parametrize("game", ["blades", "black-light"])
def test_changing_every_number_that_was_never_used_changes_nothing(game):
    setup = Setup(game=game)
    (run,), prepared = played(setup, 8), Prepared(setup)
    numbers = variable_numbers(prepared.rules, prepared.players, prepared.gm)
    idle = {
        name: not now if isinstance(now, bool) else now + 1
        for name, now in numbers.items()
        if name not in run.used and "." not in name
    }
    assert idle
    assert played(Setup(game=game, options=idle), 8) == [run]


def test_scoundrels_and_the_crew_are_made_by_the_rules_of_creation():
    options = {"starting_dots": 11, "starting_cap": 3, "starting_coin": 4}
    run = Prepared(Setup(options=options, given={"without": ["factions", "downtime", "advancement"]})).run("1")
    run.play_through(0)
    assert (run.play.state.crew.founded, run.play.state.crew.coin) == (True, 4)
    run.players.recruit(run, 0)
    (sheet,) = run.play.state.characters.values()
    assert sum(sheet.actions.values()) == 11 and max(sheet.actions.values()) <= 3
    assert options.keys() <= run.usage.names


def test_rules_that_cannot_be_played_are_refused_with_the_reason():
    with pytest.raises(Refused, match="The simulation cannot play these rules"):
        played(Setup(options={"starting_dots": 40}), 1)


def test_the_players_use_what_a_pack_offers_and_the_rest_is_named(tmp_path):
    (tmp_path / "ours.yaml").write_text(PACK)
    setup = Setup(rounds=3, packs=(str(tmp_path / "ours.yaml"),), players={"move_percent": 60})
    unused = {each.id for each in here(setup, 2).setups[0].never_used}
    assert unused == {"rules.too-dear", "rules.never-so", "rules.after-a-night", "moves.scuttle"}


def test_the_players_use_bargains_groups_special_armor_claims_and_projects(monkeypatch, tmp_path):
    (tmp_path / "ours.yaml").write_text(PACK)
    seen, do = set(), Run.do

    def spy(run, move, /, **params):
        result = do(run, move, **params)
        seen.update([move, *(f"{move} {name}" for name, value in params.items() if value)])
        return result

    monkeypatch.setattr(Run, "do", spy)
    eager = {"claim_percent": 100, "upgrade_percent": 100, "project_percent": 100, "resist_level": 1}
    played(Setup(packs=(str(tmp_path / "ours.yaml"),), players=eager), 15)
    assert {"action use", "action bargain_price", "action special_armor", "armor kind", "resist use"} <= seen
    assert {"engagement use", "work_on_project use"} <= seen
    assert {"group_action", "seize_claim", "work_on_project", "use_item", "crew_advance upgrades"} <= seen


@pytest.mark.parametrize(
    "setup",
    [
        Setup(),
        Setup(players=PLAIN),
        Setup(packs=("far-haul",)),
        Setup(packs=("charge",)),
        Setup(variants=("code-black",), options={"stress_boxes": 2, "coin_boxes": 1, "stash_boxes": 1}),
        Setup(game="black-light"),
    ],
)
def test_noting_and_leaving_out_checks_change_no_run(setup):
    quick, plain = Prepared(setup), Prepared(setup)
    plain._unchecked, plain._watched = frozenset(), (plain.rules, plain.players, plain.gm)
    runs = quick.run("1"), plain.run("1")
    for run in runs:
        run.play_through(8)
    assert runs[0].play.state == runs[1].play.state


@pytest.mark.parametrize("setup", [Setup(variants=("code-black",)), Setup(game="black-light")])
def test_all_that_can_be_varied_has_a_plain_name(setup):
    prepared = Prepared(setup)
    say = prepared.rules.wording(secrets=True).say
    numbers = variable_numbers(prepared.rules, prepared.players, prepared.gm)
    assert [name for name in numbers if say(prepared.label(name)) == name] == []


@pytest.mark.parametrize(
    ("change", "share", "shown"),
    [
        ((-0.08, -0.158, -0.002), True, "-8.0% (-15.8% … -0.2%)"),
        ((-0.08, -0.162, 0.002), True, "-8.0% (-16.2% … +0.2%)"),
        ((-0.08, -0.14, -0.02), True, "-8% (-14% … -2%)"),
        ((0.05, 0.0004, 0.0996), False, "+0.0500 (+0.0004 … +0.0996)"),
        ((0, 0, 0), False, "+0.00 (+0.00 … +0.00)"),
    ],
)
def test_no_end_of_an_interval_is_rounded_to_zero(change, share, shown):
    assert as_change(Difference("", "", "average", "", Estimate(*change), True, share)) == shown


def test_no_share_is_rounded_to_a_certainty():
    assert as_number(Estimate(0.998, 0.989, 1), share=True) == "99.8% (98.9% … 100.0%)"
