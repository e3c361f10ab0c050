"""Declares the SQL tables. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id"), primary_key=True)


settings = Table(
    "settings", metadata, Column("name", String, primary_key=True), Column("value", String, nullable=False)
)
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("game", String, nullable=False),
    Column("invite", String, nullable=False),
    Column("watch", String, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("played", Float, nullable=False),
    Column("deleted", Boolean, nullable=False),
)
seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("joined", Float, nullable=False),
)
tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("table_id", String, ForeignKey("tables.id"), nullable=False, index=True),
    Column("seat_id", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("issued", Float, nullable=False),
)
gm_links = Table(
    "gm_links",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("hash", String, nullable=False, unique=True),
)
table_owners = Table("table_owners", metadata, _table_id(), Column("gm_link", String, nullable=False))
parts = Table(
    "parts",
    metadata,
    _table_id(),
    Column("part", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
entries = Table(
    "entries",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True),
    Column("request", String),
    Column("data", LargeBinary, nullable=False),
    UniqueConstraint("table_id", "request", name="one_entry_a_request"),
)
drafts = Table(
    "drafts", metadata, _table_id(), Column("id", String, primary_key=True), Column("data", LargeBinary, nullable=False)
)
retractions = Table(
    "retractions",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
passages = Table(
    "passages",
    metadata,
    _table_id(),
    Column("id", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
touches = Table(
    "touches",
    metadata,
    _table_id(),
    Column("path", LargeBinary, primary_key=True),
    Column("seq", Integer, primary_key=True),
    sqlite_with_rowid=False,
)
pictures = Table(
    "pictures",
    metadata,
    _table_id(),
    Column("id", String, primary_key=True),
    Column("seat", String, nullable=False),
    Column("added", Float, nullable=False),
    Column("weight", Integer, nullable=False),
    Column("small", LargeBinary, nullable=False),
    Column("medium", LargeBinary, nullable=False),
    Column("large", LargeBinary, nullable=False),
)
