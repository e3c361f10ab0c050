"""`highdie backup` copies every table to a file, and `highdie restore` puts such a copy back."""

import json
from pathlib import Path

import click

from highdie.cli.arguments import json_option
from highdie.cli.storage import data_option, db_option, open_database


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@data_option
@db_option
@json_option
def backup(file: Path | None, data: Path | None, db: str | None, as_json: bool) -> None:
    """Back up every table, to FILE or the data folder's backups. The server may be running."""
    from highdie.store.backups import Reason
    from highdie.store.database import need_backups

    if file and file.exists():
        raise click.UsageError(f"{file} is already there. Name a new file.")
    made = need_backups(open_database(data, db, create=False)).make(Reason.BY_HAND, file)
    click.echo(json.dumps({"backup": str(made)}) if as_json else f"Backed up to {made}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@db_option
@json_option
def restore(file: Path, data: Path | None, db: str | None, as_json: bool) -> None:
    """Put a backup in the place of every table. What was there is backed up first, or set aside if damaged."""
    from highdie.store import database

    before = database.restore(open_database(data, db, even_damaged=True), file)
    click.echo(json.dumps({"before": str(before)}) if as_json else f"Restored. What was there is in {before}")
