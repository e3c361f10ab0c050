"""Where a command finds the tables: `--data` and `--db`."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from sqlalchemy import Engine

data_option = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that keeps the tables."
)
db_option = click.option("--db", metavar="URL", help="A database URL, in place of the data folder's SQLite file.")


def open_database(data: Path | None, db: str | None, *, create: bool = True) -> "Engine":
    from highdie.store.database import connect, sqlite_url

    if db:
        return connect(db)
    with _data_folder(data, create=create) as folder:
        url = sqlite_url(folder)
        if not create and not Path(url.database or "").exists():
            raise click.UsageError(f"There are no tables in {folder}. Name the right folder with --data.")
    return connect(url)


def host_key(data: Path | None) -> str:
    """The key from the environment, or else the data folder's, which is made on the first start."""
    if key := os.environ.get("HIGHDIE_HOST_KEY"):
        return key
    with _data_folder(data, create=True) as folder:
        file = folder / "host-key"
        file.touch(mode=0o600)
        if not file.read_text(encoding="utf-8").strip():
            file.write_text(secrets.token_urlsafe(24), encoding="utf-8")
        return file.read_text(encoding="utf-8").strip()


def data_path(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("highdie", appauthor=False)


@contextmanager
def _data_folder(data: Path | None, *, create: bool) -> Iterator[Path]:
    folder = data_path(data)
    try:
        if create:
            folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise click.UsageError(f"Cannot keep data in {folder}: {error.strerror}.") from None
