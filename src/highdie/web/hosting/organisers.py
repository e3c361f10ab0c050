"""Decides who may make and run tables, which is the host or a GM to whom the host has given a link."""

import asyncio
from typing import NamedTuple

from litestar.exceptions import NotAuthorizedException, PermissionDeniedException

from highdie.engine.errors import Refused
from highdie.engine.words import msg, said
from highdie.store.gm_links import GmLink, GmLinks
from highdie.store.seats import Holder, TokenKind
from highdie.web.hosting.access import SEAT_COOKIE, bearer, credential, is_host, server_of
from highdie.web.hosting.addresses import Connection
from highdie.web.hosting.room import SPECTATOR, Room

GM_COOKIE = "highdie-gm"
TABLES_A_LINK = 100
_SEATS_TRIED = 200


class Organiser(NamedTuple):
    links: GmLinks
    link: GmLink | None
    """This is the GM's link, or None for the host."""

    def runs(self, table: str) -> bool:
        return self.link is None or table in self.link.tables

    async def adopt(self, room: Room) -> Room:
        """Records who made a new table."""
        if self.link:
            await asyncio.to_thread(self.links.add_table, self.link.id, room.id)
        return room


async def organiser_at(connection: Connection) -> Organiser | None:
    links = server_of(connection).gm_links
    if is_host(connection):
        return Organiser(links, None)
    key = credential(connection, GM_COOKIE)
    link = await asyncio.to_thread(links.holder, key) if key else None
    return Organiser(links, link) if link else None


async def need_table_maker(connection: Connection) -> Organiser:
    """Gives who is asking, and refuses anyone who may not make one more table."""
    organiser = await _need_organiser(connection)
    if organiser.link and len(organiser.link.tables) >= TABLES_A_LINK:
        text = msg("A GM's link makes at most {limit} tables. Ask the host for another.", limit=TABLES_A_LINK)
        raise Refused("too_many_tables", text)
    return organiser


async def need_to_run(connection: Connection, table: str) -> None:
    if not (await _need_organiser(connection)).runs(table):
        raise PermissionDeniedException(said(msg("Your link runs only the tables that it made.")))


async def seats_held(connection: Connection) -> list[Holder]:
    """Gives the seats that a device has, or is waiting for, at any table."""
    cookies = [value for name, value in connection.cookies.items() if name.startswith(SEAT_COOKIE)]
    tokens, seats = filter(None, [bearer(connection), *cookies[-_SEATS_TRIED:]]), server_of(connection).seats
    return await asyncio.to_thread(lambda: list(filter(None, map(seats.holder, tokens))))


async def belongs_here(connection: Connection) -> bool:
    """Gives whether a request comes from an organiser, or from a player at any table."""
    held = await seats_held(connection)
    playing = any(each.kind == TokenKind.DEVICE and each.seat != SPECTATOR.id for each in held)
    return playing or bool(await organiser_at(connection))


async def _need_organiser(connection: Connection) -> Organiser:
    if organiser := await organiser_at(connection):
        return organiser
    raise NotAuthorizedException(
        said(msg("That needs the host's key or a GM's link. The host's is the link that highdie printed."))
    )
