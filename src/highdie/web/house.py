"""Everything that one server holds: its store, its host's key and its open tables."""

import asyncio
import secrets
from collections.abc import Iterable

from litestar.exceptions import NotFoundException
from sqlalchemy import Engine

from highdie import catalog
from highdie.engine.errors import Malformed
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg
from highdie.packs.yaml_files import read_yaml
from highdie.store.seats import Seats
from highdie.store.settings import Settings
from highdie.store.tables import Tables
from highdie.web.network import Network
from highdie.web.room import Room


class House:
    def __init__(self, database: Engine, host_key: str) -> None:
        self.tables, self.seats = Tables(database), Seats(database)
        self.network = Network(Settings(database))
        self.host_key = host_key
        self._rooms: dict[str, Room] = {}

    def is_host_key(self, key: str) -> bool:
        return same_secret(key, self.host_key)

    async def room(self, id: str) -> Room:
        if id not in self._rooms:
            saved = await asyncio.to_thread(self.tables.open, id)
            if saved is None:
                raise NotFoundException("There is no such table here.")
            self._rooms.setdefault(id, await asyncio.to_thread(Room, saved, self.tables, self.seats))
        return self._rooms[id]

    async def create(self, name: str, game: str, variants: Iterable[str] = (), given: Json = None) -> Room:
        state = await asyncio.to_thread(catalog.new_state, game, variants, given)
        listing = await asyncio.to_thread(self.tables.create, needed_name(name), game, state)
        seat = GM_SEAT._replace(name=catalog.game_named(game).gm)
        await asyncio.to_thread(self.seats.add, listing.id, seat)
        return await self.room(listing.id)

    async def create_demo(self, game: str) -> Room:
        """Plays out a game's `demo.yaml`, which is written like a case."""
        demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
        room = await self.create(demo["name"], game, demo.get("variants", ()), demo.get("given"))
        for step in demo["steps"]:
            await room.move(step, room.seats[GM_SEAT.id])
        return room

    async def token_for(self, room: Room, seat: str) -> str:
        return await asyncio.to_thread(self.seats.issue_token, room.id, seat)


def same_secret(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(), kept.encode())


def needed_name(name: str) -> str:
    if not name.strip():
        raise Malformed(msg("A name is needed."))
    return name.strip()
