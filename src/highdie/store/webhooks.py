"""Stores each table's webhook among the server's settings, where no view or export of the table reaches."""

from collections.abc import Callable
from enum import StrEnum

import msgspec
from msgspec import Struct
from sqlalchemy import Engine, delete, insert, select, update

from highdie.store.schema import settings
from highdie.store.settings import Settings
from highdie.store.tables import revise

_PREFIX = "webhook "


class Failure(StrEnum):
    UNREACHABLE = "unreachable"
    """The message will be tried again."""
    GONE = "gone"
    """Nothing more is tried until there is a new address."""
    LOST = "lost"
    """Something was left out, and the rest goes on."""


class WebhookStatus(Struct, frozen=True, kw_only=True):
    """Holds all that anyone is told of a webhook, the GM included."""

    connected: bool = False
    invites: bool = False
    failure: Failure | None = None


class Webhook(Struct, frozen=True, kw_only=True):
    """Holds a webhook's address and how much of the log, which serves as its queue, has been posted."""

    url: str
    language: str
    invites: bool = False
    greeted: bool = False
    invite: str = ""
    """This is the last invite link that was posted."""
    posted: int = 0
    """This is the last entry that is done with."""
    lines: int = 0
    """This many lines of the next entry have been posted."""
    not_before: float = 0.0
    """Until this time a process is posting, or all must wait."""
    tries: int = 0
    failure: Failure | None = None

    def __repr__(self) -> str:
        return f"Webhook(posted={self.posted}, failure={self.failure})"

    @property
    def status(self) -> WebhookStatus:
        return WebhookStatus(connected=True, invites=self.invites, failure=self.failure)


class Webhooks:
    def __init__(self, engine: Engine) -> None:
        # A database error quotes its statement's parameters, and so would log the address.
        self._engine = engine.execution_options()
        self._engine.hide_parameters = True

    def get(self, table: str) -> Webhook | None:
        stored = self._stored(table)
        return msgspec.json.decode(stored, type=Webhook) if stored else None

    def posting_invites(self) -> list[str]:
        """Gives the tables whose GMs have asked for their invite links to be posted."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(settings).where(settings.c.name.startswith(_PREFIX))).all()
        return [name.removeprefix(_PREFIX) for name, value in rows if msgspec.json.decode(value, type=Webhook).invites]

    def put(self, table: str, webhook: Webhook | None) -> None:
        with self._engine.begin() as connection:
            revise(connection, table)
            connection.execute(delete(settings).where(settings.c.name == _PREFIX + table))
            if webhook:
                connection.execute(insert(settings), {"name": _PREFIX + table, "value": _encoded(webhook)})

    def change(self, table: str, change: Callable[[Webhook], Webhook | None]) -> Webhook | None:
        """Writes what `change` makes of the stored webhook, with no other write between. None leaves it alone."""
        while stored := self._stored(table):
            old = msgspec.json.decode(stored, type=Webhook)
            if (new := change(old)) is None:
                break
            unchanged = settings.c.name == _PREFIX + table, settings.c.value == stored
            with self._engine.begin() as connection:
                if new.status != old.status:
                    revise(connection, table)
                if connection.execute(update(settings).where(*unchanged), {"value": _encoded(new)}).rowcount:
                    return new
        return None

    def _stored(self, table: str) -> str | None:
        return Settings(self._engine).get(_PREFIX + table)


def _encoded(webhook: Webhook) -> str:
    return msgspec.json.encode(webhook).decode()
