"""Stores the imports that a host keeps for all of their tables, among the host's other settings."""

import msgspec
from sqlalchemy import Engine

from highdie import catalog
from highdie.engine.data.pack import Pack
from highdie.store.settings import Settings


class KeptImports:
    """Stores at most one pack for each game."""

    def __init__(self, database: Engine) -> None:
        self._settings = Settings(database)

    def get(self, game: str) -> Pack | None:
        return msgspec.json.decode(self._settings.get(f"imports.{game}") or "null", type=Pack | None)

    def put(self, game: str, pack: Pack | None) -> None:
        self._settings.put(f"imports.{game}", msgspec.json.encode(pack).decode())

    def by_game(self) -> dict[str, Pack]:
        return {game: pack for game in catalog.games() if (pack := self.get(game))}
