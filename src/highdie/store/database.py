"""Opens the database and brings it to the present format."""

import sqlite3
from contextlib import closing
from pathlib import Path
from weakref import WeakKeyDictionary

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.store.backups import Backups, Reason
from highdie.store.damage import Damaged, OpenFile, damaged, is_damage
from highdie.store.metering import count_bytes
from highdie.store.pubsub import is_shared

MIGRATIONS = "highdie.store:migrations"
_files: WeakKeyDictionary[Engine, OpenFile] = WeakKeyDictionary()


def sqlite_url(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / "highdie.sqlite3"))


def path_in(url: URL | str) -> Path | None:
    """Gives the SQLite file that a URL names, if it names one."""
    if not str(url).startswith("sqlite"):
        return None
    try:
        address = make_url(url)
    except (SQLAlchemyError, ValueError):
        return None  # `connect` says what is wrong with it.
    return Path(address.database) if address.database and address.database != ":memory:" else None


def connect(url: URL | str, *, even_damaged: bool = False) -> Engine:
    """Opens and migrates a database. A damaged SQLite file raises `Damaged`, unless it is wanted for a restore."""
    try:
        address = make_url(url)
        if address.drivername in ("postgres", "postgresql"):
            address = address.set(drivername="postgresql+psycopg")
        # A prepared statement belongs to one connection, which a pooler such as PgBouncer hands to someone else.
        options = {"prepare_threshold": None} if address.get_driver_name() == "psycopg" else {}
        engine = create_engine(address, pool_pre_ping=address.get_backend_name() != "sqlite", connect_args=options)
        event.listen(engine, "before_execute", count_bytes)
        if engine.dialect.name == "sqlite":
            event.listen(engine, "connect", _durable)
            event.listen(engine, "begin", _begin)
        if path := path_in(address):
            _open_file(engine, path, even_damaged=even_damaged)
        else:
            migrate(engine)
    except ImportError as error:
        text = msg(
            "That database needs {driver}. For PostgreSQL, install the `postgresql` extra.", driver=str(error.name)
        )
        raise Malformed(text) from None
    except (SQLAlchemyError, ValueError) as error:
        raise Malformed(msg("Cannot open the database: {reason}.", reason=reason_for(error))) from None
    return engine


def _open_file(engine: Engine, path: Path, *, even_damaged: bool) -> None:
    file = _files[engine] = OpenFile(engine, path)
    # SQLite would take a file that was cut down to nothing for a new one.
    emptied = path.is_file() and not path.stat().st_size and Backups(path).listed()
    damage: Damaged | None = damaged(path, "it is empty") if emptied else None
    try:
        if not damage:
            migrate(engine)
    except SQLAlchemyError as error:
        if not is_damage(error):
            raise
        damage = damaged(path, reason_for(error))
    if damage and not even_damaged:
        engine.dispose()
        raise damage
    file.adopt()
    file.damage_seen = damage is not None


def migrate(engine: Engine) -> None:
    """Upgrades a database, after a backup if it is a SQLite file. One from a newer release is left untouched."""
    config = _config()
    with engine.connect() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
    check_format(found)
    backups = backups_of(engine)
    if found != ScriptDirectory.from_config(config).get_current_head():
        if found and backups:
            backups.make(Reason.MIGRATION)
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    if backups:
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")


def check_format(found: str | None) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if found is not None and found not in known:
        raise Malformed(msg("That database was written by a newer highdie. Upgrade to open it."))


def backups_of(engine: Engine) -> Backups | None:
    """Gives a SQLite file's backups, or None for PostgreSQL, which has tools of its own."""
    path = path_in(engine.url)
    return Backups(path) if path else None


def file_of(engine: Engine) -> OpenFile | None:
    return _files.get(engine)


def reopen(engine: Engine) -> None:
    """Reconnects to the file that a restore has left in the database's place."""
    engine.dispose()
    if file := file_of(engine):
        file.adopt()


def rescue(engine: Engine) -> Path:
    """Backs up a file that has been removed, which the engine's connections can still read."""
    with closing(engine.raw_connection()) as raw:
        return need_backups(engine).make(Reason.RESCUED, source=raw.driver_connection)


def restore(engine: Engine, backup: Path) -> Path:
    """Puts a backup in the database's place, and gives where it kept what was there."""
    backups = need_backups(engine)
    check_format(backups.format_of(backup))
    engine.dispose()  # Windows cannot set aside a file that is open.
    before = backups.restore(backup)
    reopen(engine)
    migrate(engine)
    backups.mark_restore()
    return before


def need_backups(engine: Engine) -> Backups:
    if backups := backups_of(engine):
        return backups
    raise Malformed(msg("highdie backs up its SQLite file only. For PostgreSQL, use pg_dump and pg_restore."))


def snapshot(engine: Engine) -> Connection:
    """Gives a connection whose reads all see one moment."""
    connection = engine.connect()
    return connection.execution_options(isolation_level="REPEATABLE READ") if is_shared(engine) else connection


def reason_for(error: Exception) -> str:
    """Gives the driver's own words, without the statement, whose parameters may hold a secret."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", MIGRATIONS)
    return config


def _durable(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and DDL, so `_begin` starts each one instead.
    connection.isolation_level = None
    for pragma in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
