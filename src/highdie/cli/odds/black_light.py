"""`highdie odds black-light`."""

from fractions import Fraction

import click

from highdie.cli import arguments
from highdie.cli.commands import DiceCommand
from highdie.cli.output import percent, print_grid, print_json
from highdie.engine.levels import Band
from highdie.engine.words import msg
from highdie.table import Table


@click.command("black-light", cls=DiceCommand)
@click.argument("light", default="0-5")
@click.argument("black", default="0-5")
@arguments.json_option
def black_light(light: str, black: str, as_json: bool) -> None:
    """The chance of success and of Panic in a Black Light action.

    LIGHT and BLACK are each a number of dice, a range or a list: 3, 0-5 (the default) or 1,4.
    """
    lights, blacks = arguments.pools(light), arguments.pools(black)
    table = Table("black-light", given={"characters": {"roller": {"stress": 0}}}, lab=True)
    odds = {row: {column: _chances(table, row, column) for column in blacks} for row in lights}
    if as_json:
        print_json(odds)
        return
    columns = [msg("{n} black", n=dice) for dice in blacks]
    titles = {"success": msg("Success (4 or more)"), Band.FULL: msg("No complication (6)"), "panic": msg("Panic")}
    for number, (key, title) in enumerate(titles.items()):
        if number:
            click.echo()
        rows = [(msg("{n} light", n=row), [percent(each[key]) for each in odds[row].values()]) for row in lights]
        print_grid(title, columns, rows)


def _chances(table: Table, light: int, black: int) -> dict[str, Fraction]:
    odds = table.odds("action", ["result.band", "result.panic"], character="roller", adjust=light, adjust_black=black)
    bands = {band.value: odds["result.band"].get(band, Fraction(0)) for band in (Band.BAD, Band.PARTIAL, Band.FULL)}
    return {**bands, "success": 1 - bands[Band.BAD], "panic": odds["result.panic"].get(True, Fraction(0))}
