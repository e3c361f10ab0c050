"""`highdie odds group`."""

from fractions import Fraction

import click

from highdie.cli import arguments
from highdie.cli.commands import DiceCommand
from highdie.cli.output import Chart, print_charts, print_json
from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.state import GM_SEAT
from highdie.engine.words import Term, counted, msg
from highdie.table import Table


@click.command(cls=DiceCommand)
@click.argument("pools")
@arguments.json_option
def group(pools: str, as_json: bool) -> None:
    """The chance of a group action's best outcome and its failures.

    POOLS is each member's number of dice: 0,1,2,2.
    """
    dice = [arguments.pool(each) for each in pools.split(",")]
    if len(dice) > limits.SEATS:
        raise Malformed(msg("A group has at most {limit} members, not {n}.", limit=limits.SEATS, n=len(dice)))
    efforts = {f"member{number}": {"adjust": each} for number, each in enumerate(dice)}
    table = Table(given={"characters": {id: {} for id in ("leader", *efforts)}}, lab=True)
    step = {"move": "group_action", "leader": "leader", "action": "prowl", "members": [*efforts], "efforts": efforts}
    outcomes = table.ledger.outcomes(step, GM_SEAT)
    joint = sorted(outcomes.odds("result.band", "result.failures").items(), key=_in_order)
    if as_json:
        print_json([{"band": band, "failures": failures, "p": chance} for (band, failures), chance in joint])
        return
    bands, failures = outcomes.odds("result.band"), sorted(outcomes.odds("result.failures").items())
    charts = [
        Chart(msg("Best outcome"), [(Term("bands", band), bands.get(band, Fraction(0))) for band in Band]),
        Chart(msg("Stress to the leader"), [(counted("{n} failure", "{n} failures", n), p) for n, p in failures]),
        Chart(
            msg("Both together"),
            [
                (counted("{band}, {n} failure", "{band}, {n} failures", n, band=Term("bands", band)), chance)
                for (band, n), chance in joint
            ],
        ),
    ]
    print_charts(charts, table.wording())


def _in_order(outcome: tuple[tuple[str, int], Fraction]) -> tuple[int, int]:
    (band, failures), _ = outcome
    return Band(band).rank, failures
