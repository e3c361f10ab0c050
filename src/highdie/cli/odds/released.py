"""Released names, kept for programs that import them. Games now declare these commands."""

from collections.abc import Callable
from typing import Any

import click

from highdie.cli import arguments
from highdie.cli.odds.pools import pool_commands
from highdie.cli.output import Chart, print_charts, print_json
from highdie.engine.questions import Odds
from highdie.engine.schema import JsonObject
from highdie.engine.words import Word, msg
from highdie.table import Table

action, resist, group, black_light = map(pool_commands().get, ("action", "resist", "group", "black-light"))
pools_argument = click.argument("pools", default="0-7")


def print_by_pool(
    pools: str,
    step: JsonObject,
    path: str,
    *,
    rows: Callable[[Odds], Odds],
    label: Callable[[Any], Word],
    as_json: bool,
) -> None:
    """`rows` puts the odds of `path` in order, and `label` names each value."""
    table = Table(given={"characters": {"roller": {}}}, lab=True)
    params = {**step, "character": "roller"}
    move = str(params.pop("move"))
    odds = {dice: rows(table.odds(move, of=path, adjust=dice, **params)[path]) for dice in arguments.pools(pools)}
    if as_json:
        print_json(odds)
    else:
        charts = [
            Chart(msg("{n}d", n=dice), [(label(value), chance) for value, chance in each.items()])
            for dice, each in odds.items()
        ]
        print_charts(charts, table.wording())
