"""`highdie odds resist`."""

import click

from highdie.cli.arguments import json_option
from highdie.cli.commands import DiceCommand
from highdie.cli.odds.by_pool import pools_argument, print_by_pool
from highdie.engine.words import msg


@click.command(cls=DiceCommand)
@pools_argument
@json_option
def resist(pools: str, as_json: bool) -> None:
    """The chance of each cost in stress of a resistance roll.

    POOLS is a number of dice, a range or a list: 3, 0-7 (the default) or 1,4.
    """
    print_by_pool(
        pools,
        {"move": "resist", "attribute": "prowess"},
        "result.stress",
        rows=lambda odds: dict(sorted(odds.items())),
        label=lambda stress: msg("Clear {n} stress", n=-stress) if stress < 0 else msg("{n} stress", n=stress),
        as_json=as_json,
    )
