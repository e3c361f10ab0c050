"""Holds one server's store, its host's key and its open tables."""

import asyncio
import re
import secrets
from collections.abc import Iterable

from litestar.exceptions import NotFoundException
from msgspec import to_builtins
from sqlalchemy import Engine

from highdie import add_ons, catalog
from highdie.engine.errors import Malformed
from highdie.engine.schema import JsonObject, replace
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg, said
from highdie.exchange.host_imports import can_take, with_imports_of
from highdie.openings import opening_named
from highdie.packs.yaml_files import read_yaml
from highdie.store.database import backups_of, reopen
from highdie.store.gm_links import GmLinks
from highdie.store.seats import Seats
from highdie.store.settings import Settings
from highdie.store.tables import Tables, revise
from highdie.web.hosting.addresses import PublicUrl
from highdie.web.hosting.kept_imports import KeptImports
from highdie.web.hosting.languages import Languages
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.hosting.network import Network
from highdie.web.hosting.rates import RateLimit
from highdie.web.hosting.room import Room, read_table
from highdie.web.hosting.troubles import Troubles
from highdie.web.hosting.tunnel import Tunnel

IDLE_ROOMS = 50
_ID = re.compile(r"\w{1,64}", re.ASCII)


class ServerState:
    def __init__(
        self, database: Engine, host_key: str, public: PublicUrl | None = None, languages: Languages | None = None
    ) -> None:
        self.database, self.host_key, self.public = database, host_key, public or PublicUrl()
        self.languages = languages or Languages()
        self.packs = self.languages.data / add_ons.FOLDER if self.languages.data else None
        """This is the folder of installed add-on packs."""
        self.tables, self.seats = Tables(database), Seats(database)
        self.gm_links, self.imports = GmLinks(database), KeptImports(database)
        self.network, self.tunnel = Network(Settings(database)), Tunnel()
        self.tunnel.watchers.append(self._follow_tunnel)
        self.asking = RateLimit(msg("questions for the lab"), burst=100, per_second=1)
        self.joining = RateLimit(msg("tries at joining"), burst=150, per_second=1)
        self.moving = RateLimit(msg("moves"), burst=1_000, per_second=50)
        self.reading = RateLimit(msg("pages"), burst=1_000, per_second=50)
        self.writing = RateLimit(msg("large changes"), burst=20_000_000, per_second=100_000)
        """This limit counts bytes."""
        self.troubles = Troubles()
        self._backups = backups_of(database)
        self._last_restore = self._backups.last_restore() if self._backups else ""
        self._rooms: dict[str, Room] = {}

    def is_host_key(self, key: str) -> bool:
        return same_secret(key, self.host_key)

    def _follow_tunnel(self) -> None:
        url = self.tunnel.status.url
        self.public = PublicUrl.read(url) if url else PublicUrl()
        self.refresh_gm_pages()

    def refresh_gm_pages(self) -> None:
        for room in self.open_rooms():
            room.listeners.tell([EVERYTHING], secret=True)

    async def room(self, id: str, stands_at: tuple[int, int] | None = None) -> Room:
        """Opens a table. `stands_at` is its sequence number and revision, if the caller has just read them."""
        room = await self._open(id, stands_at)
        if room.listing.deleted:
            raise NotFoundException(said(msg("This table has been deleted. Its host can bring it back.")))
        return room

    def open_rooms(self, id: str | None = None) -> list[Room]:
        return list(self._rooms.values()) if id is None else [self._rooms[id]] if id in self._rooms else []

    def close_rooms(self) -> None:
        for room in self.open_rooms():
            room.listeners.dismiss()
        self._rooms.clear()

    def follow_restore(self) -> None:
        """Starts afresh if a backup has been restored, by any process, since the last look."""
        mark = self._backups.last_restore() if self._backups else ""
        if mark and mark != self._last_restore:
            self._last_restore = mark
            reopen(self.database)
            self.close_rooms()
            self.troubles.clear()

    async def rename(self, id: str, name: str) -> None:
        def write() -> None:
            with self.database.begin() as connection:
                revise(connection, id, name=needed_name(name))

        await (await self._open(id, None)).rearrange(write)

    async def set_deleted(self, id: str, deleted: bool) -> None:
        room = await self._open(id, None)
        await room.rearrange(lambda: self.tables.set_deleted(id, deleted))

    async def _open(self, id: str, stands_at: tuple[int, int] | None) -> Room:
        if room := self._rooms.pop(id, None):
            self._rooms[id] = room
            if await room.catch_up(stands_at):
                return room
            self._rooms.pop(id, None)
        stored = await asyncio.to_thread(read_table, id, self.tables, self.seats) if _ID.fullmatch(id) else None
        if stored is None:
            raise NotFoundException(said(msg("There is no such table here.")))
        for unused in [key for key, each in self._rooms.items() if each.idle][:-IDLE_ROOMS]:
            del self._rooms[unused]
        return self._rooms.setdefault(id, Room(stored, self.tables, self.seats))

    async def create(
        self,
        name: str,
        game: str,
        variants: Iterable[str] = (),
        given: JsonObject | None = None,
        *,
        hosts_own: bool = False,
    ) -> Room:
        """Makes a table. One of the host's own starts with the imports that they keep."""
        opening = await asyncio.to_thread(opening_named, game, self.packs)
        if opening.id != opening.game:
            given = await asyncio.to_thread(lambda: opening.given(given, add_ons.AddOns(self.packs)))
        game = opening.game
        state = await asyncio.to_thread(catalog.new_state, game, variants, given)
        kept = await asyncio.to_thread(self.imports.get, game) if hosts_own else None
        if kept is not None:
            fits = await asyncio.to_thread(can_take, game, state, kept)
            state = replace(state, own_packs={kept.id: kept} | state.own_packs) if fits else state
        listing = await asyncio.to_thread(self.tables.create, needed_name(name), game, state)
        seat = GM_SEAT._replace(name=catalog.game_named(game).gm)
        await asyncio.to_thread(self.seats.add, listing.id, seat)
        return await self.room(listing.id)

    async def create_prepared(self, game: str, file: str) -> Room:
        """Plays out a table that a game has prepared in a file, which is written like a case."""
        prepared = read_yaml(opening_named(game, self.packs).folder / file)
        room = await self.create(prepared["name"], game, prepared.get("variants", ()), prepared.get("given"))
        for step in prepared["steps"]:
            await room.move(step, room.seats[GM_SEAT.id])
        return room

    async def keep_imports(self, source: Room) -> None:
        """Keeps what a table has imported, and gives it to the host's other tables, but to no other GM's."""
        game = source.listing.game
        pack = await asyncio.to_thread(lambda: with_imports_of(self.imports.get(game), game, source.ledger.state))
        await asyncio.to_thread(self.imports.put, game, pack)
        others = {source.id}.union(*(link.tables for link in await asyncio.to_thread(self.gm_links.listed)))
        for listing in await asyncio.to_thread(self.tables.listings):
            if listing.game == game and not listing.deleted and listing.id not in others:
                room = await self.room(listing.id)
                state = room.ledger.state
                if state.own_packs.get(pack.id) != pack and await asyncio.to_thread(can_take, game, state, pack):
                    await room.move({"move": "keep_pack", "pack": to_builtins(pack)}, room.seats[GM_SEAT.id])

    async def token_for(self, room: Room, seat: str) -> str:
        return await asyncio.to_thread(self.seats.issue_token, room.id, seat)


def same_secret(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(), kept.encode())


def needed_name(name: str) -> str:
    if not name.strip():
        raise Malformed(msg("A name is needed."))
    if "\0" in name:
        raise Malformed(msg("A name cannot hold a NUL character."))
    return name.strip()
