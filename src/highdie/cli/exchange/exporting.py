"""`highdie export` writes a table or its sheets to a file."""

from pathlib import Path

import click

from highdie.cli.arguments import json_option, yaml_option
from highdie.cli.exchange.tables import stored
from highdie.cli.exchange.writing import encoded
from highdie.cli.storage import data_option, db_option, open_database
from highdie.engine.errors import unknown
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg
from highdie.exchange import exporting
from highdie.exchange.table_file import TABLE


@click.command()
@click.argument("table")
@click.option("--to", default="highdie", metavar="highdie|ocf|markdown", help="The format. The default is highdie's.")
@click.option("--character", metavar="ID", help="Only this character.")
@click.option("--seat", default=GM_SEAT.id, metavar="SEAT", help="Only what this seat may see, by its id or name.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A new file to write.")
@data_option
@db_option
@json_option
@yaml_option
def export(
    table: str,
    to: str,
    character: str | None,
    seat: str,
    output: Path | None,
    data: Path | None,
    db: str | None,
    as_json: bool,
    as_yaml: bool,
) -> None:
    """Export a table, by its id or name: whole, its sheets, or its journal and log."""
    _, whole = stored(open_database(data, db, create=False), table)
    seats = {key: each for each in reversed(whole.seats) for key in (each.name, each.id)}
    if seat not in seats:
        raise unknown(msg("seat"), seat, seats)
    if character and to == exporting.JOURNAL:
        raise click.UsageError("The journal is the whole table's. Leave out --character.")
    play = whole.ledger().play(seats[seat])
    source = exporting.ExportSource(play, whole.name, whole.seats, lambda: whole.log, whole.picture)
    to = TABLE if to == "highdie" and not character else to
    text = encoded(exporting.export(source, to, character and f"characters.{character}"), as_json, as_yaml)
    if output is None:
        click.echo(text, nl=False)
        return
    try:
        with output.open("xb") as file:
            file.write(text)
    except OSError as error:
        raise click.UsageError(f"Cannot write {output}: {error.strerror}.") from None
