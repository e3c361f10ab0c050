"""Creates format 1, which holds tables, seats, parts of the state, the log and drafts."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, String, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    def key(name: str) -> Column[str]:
        return Column(name, String, primary_key=True)

    def text(name: str) -> Column[str]:
        return Column(name, String, nullable=False)

    def number(name: str) -> Column[int]:
        return Column(name, Integer, nullable=False)

    def table_id(*, primary_key: bool = True) -> Column[str]:
        return Column("table_id", String, ForeignKey("tables.id"), primary_key=primary_key, nullable=False)

    def time(name: str) -> Column[float]:
        return Column(name, Float, nullable=False)

    def data() -> Column[bytes]:
        return Column("data", LargeBinary, nullable=False)

    op.create_table("settings", key("name"), text("value"))
    op.create_table(
        "tables",
        key("id"),
        *map(text, ("name", "game", "invite", "watch")),
        *map(number, ("seq", "revision")),
        time("played"),
        Column("deleted", Boolean, nullable=False),
    )
    op.create_table("seats", table_id(), key("id"), text("name"), time("joined"))
    op.create_table("tokens", key("hash"), table_id(primary_key=False), text("seat_id"), text("kind"), time("issued"))
    op.create_index("ix_tokens_table_id", "tokens", ["table_id"])
    op.create_table("parts", table_id(), key("part"), key("id"), number("seq"), number("place"), data())
    op.create_table(
        "entries",
        table_id(),
        Column("seq", Integer, primary_key=True),
        Column("request", String),
        data(),
        UniqueConstraint("table_id", "request", name="one_entry_a_request"),
    )
    op.create_table("drafts", table_id(), key("id"), data())
