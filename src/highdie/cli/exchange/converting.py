"""`highdie convert` turns files of one format into another."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec import to_builtins

from highdie import catalog
from highdie.cli.arguments import files_argument, json_option, yaml_option
from highdie.cli.exchange.tables import as_table
from highdie.cli.exchange.writing import encoded
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.exchange import exporting
from highdie.exchange.table_file import WholeTable
from highdie.exchange.unpacking import from_disk


@click.command()
@files_argument
@click.option("--to", required=True, metavar="highdie|ocf", help="The format to print.")
@json_option
@yaml_option
def convert(files: Sequence[Path], to: str, as_json: bool, as_yaml: bool) -> None:
    """Print files in another format. No table is touched."""
    whole, report = as_table(from_disk(files))
    play = whole.ledger().play(GM_SEAT)
    if to == "highdie":
        view, blank = SeatView(play).view(), catalog.new_state(whole.game)
        sheets = {
            part: view[part] if part in play.rules.collections or _written(whole, blank, part) else None
            for part in view
            if part in play.rules.collections or part in play.rules.shared
        }
        content = {"game": whole.game, **sheets, "own_packs": to_builtins(whole.state.own_packs), "report": report}
        made = exporting.Export("", "", content)
    else:
        made = exporting.export(exporting.ExportSource(play, whole.name, whole.seats, lambda: whole.log), to)
    click.echo(encoded(made, as_json, as_yaml), nl=False)


def _written(whole: WholeTable, blank: object, part: str) -> bool:
    return part in whole.state.origins or bool(getattr(whole.state, part) != getattr(blank, part))
