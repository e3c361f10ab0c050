"""Upgrades to format 2, which adds the log's indexes, passages, pictures and GMs' links. No entry is rewritten."""

import msgspec
from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, String, column, select, table

from highdie.engine.history.log import Entry
from highdie.engine.history.retractions import retraction_in
from highdie.store.entries import touch_rows

revision = "2"
down_revision = "1"


def upgrade() -> None:
    def table_id() -> Column[str]:
        return Column("table_id", String, ForeignKey("tables.id"), primary_key=True, nullable=False)

    def data() -> Column[bytes]:
        return Column("data", LargeBinary, nullable=False)

    name, hash = Column("name", String, nullable=False), Column("hash", String, nullable=False, unique=True)
    op.create_table("gm_links", Column("id", String, primary_key=True), name, hash)
    op.create_table("table_owners", table_id(), Column("gm_link", String, nullable=False))
    op.create_table(
        "pictures",
        table_id(),
        Column("id", String, primary_key=True),
        Column("seat", String, nullable=False),
        Column("added", Float, nullable=False),
        Column("weight", Integer, nullable=False),
        *(Column(size, LargeBinary, nullable=False) for size in ("small", "medium", "large")),
    )
    op.create_table("passages", table_id(), Column("id", String, primary_key=True), data())
    retractions = op.create_table("retractions", table_id(), Column("seq", Integer, primary_key=True), data())
    key = Column("path", LargeBinary, primary_key=True), Column("seq", Integer, primary_key=True)
    touches = op.create_table("touches", table_id(), *key, sqlite_with_rowid=False)
    entries = table("entries", column("table_id", String), column("seq", Integer), column("data", LargeBinary))
    found, touched = [], []
    with op.get_bind().execute(select(entries).execution_options(yield_per=100)) as rows:
        for id, seq, written in rows:
            try:
                entry = msgspec.json.decode(written, type=Entry)
            except msgspec.DecodeError:
                continue  # One damaged entry must not keep every table from opening.
            touched += touch_rows(id, entry)
            if retraction := retraction_in(entry):
                found.append({"table_id": id, "seq": seq, "data": msgspec.json.encode(retraction)})
    op.bulk_insert(retractions, found)
    op.bulk_insert(touches, touched)
