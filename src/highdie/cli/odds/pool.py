"""`highdie odds pool` reads the dice alone, so it answers without loading a game."""

from fractions import Fraction

import click

from highdie.cli import arguments
from highdie.cli.commands import DiceCommand
from highdie.cli.output import Chart, print_charts, print_json
from highdie.engine.levels import Band
from highdie.engine.pools import D6, Die, Pool

NAMES = {Band.BAD: "Bad outcome", Band.PARTIAL: "Partial success", Band.FULL: "Full success", Band.CRITICAL: "Critical"}


@click.command(cls=DiceCommand)
@click.argument("pools", default="0-7")
@arguments.variant_option
@arguments.pack_option
@arguments.json_option
def pool(pools: str, variants: tuple[str, ...], packs: tuple[str, ...], as_json: bool) -> None:
    """The chance of each outcome of a pool of dice, which are six-sided unless a pack says otherwise.

    POOLS is a number of dice, a range or a list: 3, 0-7 (the default) or 1,4.
    """
    die = _die_of(variants, packs) if variants or packs else D6
    odds = {dice: _by_band(dice, die) for dice in arguments.pools(pools)}
    if as_json:
        print_json(odds)
    else:
        print_charts([Chart(f"{dice}d", [(NAMES[band], each[band]) for band in Band]) for dice, each in odds.items()])


def _die_of(variants: tuple[str, ...], packs: tuple[str, ...]) -> Die:
    from highdie import catalog
    from highdie.cli.odds.packs import table_for

    return table_for(catalog.game_named(catalog.DEFAULT_GAME), variants, packs).ledger.rules.die


def _by_band(dice: int, die: Die) -> dict[Band, Fraction]:
    chances = Pool(dice, die).readings().map(lambda reading: reading.band).fractions()
    return {band: chances.get(band, Fraction(0)) for band in Band}
