"""Opens the tables that a command's `--data` and `--db` name."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from sqlalchemy import Engine

_LOCK_SECONDS = 1

data_option = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that keeps the tables."
)
db_option = click.option("--db", metavar="URL", help="A database URL, in place of the data folder's SQLite file.")


def open_database(data: Path | None, db: str | None, *, create: bool = True, even_damaged: bool = False) -> "Engine":
    from highdie.store.damage import Damaged
    from highdie.store.database import connect, sqlite_url

    file = sqlite_file(data, db)
    if file and not db:
        with _data_folder(data, create=create) as folder:
            if create:
                _need_writable(file)
            elif not file.exists():
                raise click.UsageError(f"There are no tables in {folder}. Name the right folder with --data.")
    try:
        return connect(db or sqlite_url(data_path(data)), even_damaged=even_damaged)
    except Damaged as error:
        raise click.UsageError(f"{error} {_way_back(data, db)}") from None


def sqlite_file(data: Path | None, db: str | None) -> Path | None:
    from highdie.store.database import path_in, sqlite_url

    return path_in(db or sqlite_url(data_path(data)))


def _way_back(data: Path | None, db: str | None) -> str:
    """Gives the advice on what the host of a damaged database can do."""
    from highdie.store.backups import Backups

    file = sqlite_file(data, db)
    backup = Backups(file).newest_sound() if file else None
    page = "start highdie with a double-click or with --open, and use the page that opens"
    if backup is None:
        return f"There is no sound backup beside it. To upload one, {page}. To start afresh, move the file away."
    where = f' --db "{db}"' if db else f' --data "{data}"' if data else ""
    return (
        f"The newest sound backup is from {backup.made.astimezone():%Y-%m-%d %H:%M}. To go back to it, {page}. "
        f'Or run: highdie restore "{backup.file}"{where}'
    )


class AlreadyServed(click.UsageError):
    def __init__(self, file: Path, address: str) -> None:
        super().__init__(
            f"Another highdie is serving the tables in {file.parent}, at http://{address}. "
            "Use that one, stop it, or name another folder with --data."
        )
        self.address = address


@contextmanager
def sole_server(data: Path | None, db: str | None, address: str) -> Iterator[None]:
    """Keeps a second server off a SQLite file, since neither's pages would hear of the other's moves."""
    from highdie.store.damage import explained
    from highdie.store.locks import locked

    with ExitStack() as held:
        if file := sqlite_file(data, db):
            lock, note = (file.with_name(f".{file.stem}-{name}") for name in ("lock", "address"))
            with _data_folder(file.parent, create=not db):
                _need_writable(file)
            with explained(lock):
                try:
                    held.enter_context(locked(lock, _LOCK_SECONDS))
                except TimeoutError:
                    raise AlreadyServed(file, note.read_text(encoding="utf-8")) from None
                note.write_text(address, encoding="utf-8")
        yield


def host_key(data: Path | None) -> str:
    """Gives the key from the environment, or else the data folder's, which is made on the first start."""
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


def _need_writable(file: Path) -> None:
    """Refuses a read-only file or folder. SQLite would open it all the same, and refuse the first move."""
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            way_out = "Allow writing to it, or name another folder with --data."
            raise click.UsageError(f"{path} is read-only, so no move could be saved. {way_out}")


@contextmanager
def _data_folder(data: Path | None, *, create: bool) -> Iterator[Path]:
    folder = data_path(data)
    try:
        if create:
            folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise click.UsageError(f"Cannot keep data in {folder}: {error.strerror}.") from None
