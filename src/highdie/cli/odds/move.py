"""`highdie odds move` gives the exact odds of any move."""

from pathlib import Path

import click

from highdie import catalog
from highdie.cli.arguments import check_format, csv_option, json_option, pack_option, variant_option
from highdie.cli.odds.answers import bench_for, given_option, print_comparison
from highdie.lab.setups import read_setups


@click.command()
@click.argument("setup", metavar="MOVE [NAME=VALUE]...", nargs=-1, required=True)
@click.option("--vs", "other", metavar="'NAME=VALUE ...'", help="A second set-up: what differs, or a whole other move.")
@click.option("--of", "paths", metavar="PATH", multiple=True, help="A field of the state, or of the result.")
@click.option("--game", metavar="ID", default=catalog.DEFAULT_GAME, show_default=True)
@variant_option
@pack_option
@given_option
@json_option
@csv_option
def move(
    setup: tuple[str, ...],
    other: str | None,
    paths: tuple[str, ...],
    game: str,
    variants: tuple[str, ...],
    given: Path | None,
    as_json: bool,
    as_csv: bool,
    packs: tuple[str, ...] = (),
) -> None:
    """The odds of any move, alone or beside another set-up.

    A NAME is a parameter of the move, or a path of the state to set first. Without --given, the table has two blank
    characters, ash and bo, and a clock, job.

    \b
    highdie odds move action character=ash action=prowl adjust=2 --vs assist=bo
    """
    check_format(as_json, as_csv)
    bench = bench_for(catalog.game_named(game), variants, given, (), packs)
    setups = read_setups(bench.ledger.rules, [" ".join(setup), *([] if other is None else [other])])
    print_comparison(bench.compare(setups, paths), bench.wording, as_json=as_json, as_csv=as_csv)
