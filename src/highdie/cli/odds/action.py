"""`highdie odds action`."""

from fractions import Fraction

import click

from highdie.cli.arguments import json_option
from highdie.cli.commands import DiceCommand
from highdie.cli.odds.by_pool import pools_argument, print_by_pool
from highdie.engine.levels import Band
from highdie.engine.words import Term


@click.command(cls=DiceCommand)
@pools_argument
@json_option
def action(pools: str, as_json: bool) -> None:
    """The chance of each outcome of an action roll.

    POOLS is a number of dice, a range or a list: 3, 0-7 (the default) or 1,4.
    """
    print_by_pool(
        pools,
        {"move": "action", "action": "prowl"},
        "result.band",
        rows=lambda odds: {band.value: odds.get(band.value, Fraction(0)) for band in Band},
        label=lambda band: Term("bands", band),
        as_json=as_json,
    )
