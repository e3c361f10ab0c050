"""The odds of Blades' rolls by their numbers of dice."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from highdie.engine.levels import Band
from highdie.engine.pool_questions import Chart, PoolAnswer, Pools, ScratchTable, pool_question
from highdie.engine.words import Term, Word, counted, msg

T = TypeVar("T")
POOLS = Pools("pools", "0-7")


@pool_question(POOLS)
def action(table: ScratchTable, pools: Sequence[int]) -> PoolAnswer:
    """The chance of each outcome of an action roll.

    POOLS is a number of dice, a range or a list: 3, 0-7 (the default) or 1,4.
    """
    trial = table({"roller": {}})
    step = {"move": "action", "character": "roller", "action": trial.any_of("actions")}
    odds = {dice: _every_band(trial({**step, "adjust": dice}).odds("result.band")) for dice in pools}
    return by_pool(odds, lambda band: Term("bands", band))


@pool_question(Pools("pools", one_each=True))
def group(table: ScratchTable, pools: Sequence[int]) -> PoolAnswer:
    """The chance of a group action's best outcome and its failures.

    POOLS is each member's number of dice: 0,1,2,2.
    """
    efforts = {f"member{number}": {"adjust": dice} for number, dice in enumerate(pools)}
    trial = table({id: {} for id in ("leader", *efforts)})
    step = {"move": "group_action", "leader": "leader", "members": [*efforts], "efforts": efforts}
    outcomes = trial({**step, "action": trial.any_of("actions")})
    joint = sorted(outcomes.odds("result.band", "result.failures").items(), key=_in_order)
    bands, failures = _every_band(outcomes.odds("result.band")), sorted(outcomes.odds("result.failures").items())
    both = [
        (counted("{band}, {n} failure", "{band}, {n} failures", n, band=Term("bands", band)), chance)
        for (band, n), chance in joint
    ]
    charts = [
        Chart(msg("Best outcome"), [(Term("bands", band), chance) for band, chance in bands.items()]),
        Chart(msg("Stress to the leader"), [(counted("{n} failure", "{n} failures", n), p) for n, p in failures]),
        Chart(msg("Both together"), both),
    ]
    return PoolAnswer([{"band": band, "failures": n, "p": chance} for (band, n), chance in joint], charts)


def _every_band(odds: Mapping[str, Fraction]) -> dict[str, Fraction]:
    return {band.value: odds.get(band.value, Fraction(0)) for band in Band}


def by_pool(odds: Mapping[int, Mapping[T, Fraction]], label: Callable[[T], Word]) -> PoolAnswer:
    charts = [
        Chart(msg("{n}d", n=dice), [(label(value), chance) for value, chance in each.items()])
        for dice, each in odds.items()
    ]
    return PoolAnswer(odds, charts)


def _in_order(outcome: tuple[tuple[str, int], Fraction]) -> tuple[int, int]:
    (band, failures), _ = outcome
    return Band(band).rank, failures
