"""Stores the host's choices that outlast a restart."""

from sqlalchemy import Engine, bindparam, delete, insert, select

from highdie.store.schema import settings

_VALUE = select(settings.c.value).where(settings.c.name == bindparam("name"))


class Settings:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def get(self, name: str) -> str | None:
        with self._engine.connect() as connection:
            value: str | None = connection.scalar(_VALUE, {"name": name})
        return value

    def put(self, name: str, value: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(settings).where(settings.c.name == name))
            connection.execute(insert(settings), {"name": name, "value": value})
