"""Finds out who is asking, and refuses a request that they may not make."""

import asyncio
from typing import NamedTuple
from urllib.parse import quote, unquote

from litestar.datastructures import Cookie
from litestar.exceptions import HTTPException, NotAuthorizedException, PermissionDeniedException

from highdie.engine.state import Seat
from highdie.engine.words import msg, said
from highdie.store.metering import METER
from highdie.store.seats import Holder, TokenKind
from highdie.web.hosting.addresses import Connection, here
from highdie.web.hosting.rates import RateLimit
from highdie.web.hosting.room import SPECTATOR, Room
from highdie.web.hosting.server_state import ServerState, same_secret

HOST_COOKIE = "highdie-host"
SEAT_COOKIE = "highdie-seat-"
_A_YEAR = 365 * 24 * 60 * 60


class Seated(NamedTuple):
    room: Room
    seat: Seat


def server_of(connection: Connection) -> ServerState:
    server: ServerState = connection.app.state.server
    return server


def seat_cookie(table: str) -> str:
    return SEAT_COOKIE + table


def cookie(connection: Connection, name: str, value: str) -> Cookie:
    public = server_of(connection).public
    secure = connection.url.scheme == "https" or (public.scheme, public.netloc) == ("https", connection.url.netloc)
    value, path = quote(value, safe=""), here() or "/"
    return Cookie(name, path, value, max_age=_A_YEAR, httponly=True, samesite="lax", secure=secure)


def is_host(connection: Connection) -> bool:
    """Says whether a request has the host's key. Loopback proves nothing, since a tunnel's visitors come from it."""
    return server_of(connection).is_host_key(credential(connection, HOST_COOKIE))


def need_host(connection: Connection) -> None:
    if not is_host(connection):
        raise NotAuthorizedException(
            said(msg("That needs the host's key. Follow the link that highdie printed when it started."))
        )


def host_only(connection: Connection, _handler: object) -> None:
    need_host(connection)


async def holder_at(connection: Connection, table: str) -> Holder | None:
    holder = await asyncio.to_thread(server_of(connection).seats.holder, credential(connection, seat_cookie(table)))
    if holder and holder.table != table:
        raise PermissionDeniedException(said(msg("That token is for another table.")))
    return holder


async def need_seat(connection: Connection, table: str) -> Seated:
    """Gives the up-to-date table and the seat of anyone who may see it, and refuses all others."""
    at = await _seat_at(connection, table)
    server_of(connection).reading.take(f"{table} {at.seat.id}")
    return at


async def _seat_at(connection: Connection, table: str) -> Seated:
    holder = await holder_at(connection, table)
    if holder and holder.kind == TokenKind.DEVICE:
        room = await server_of(connection).room(table, (holder.seq, holder.revision))
        if seat := SPECTATOR if holder.seat == SPECTATOR.id else room.seats.get(holder.seat):
            return Seated(room, seat)
    raise NotAuthorizedException(said(msg("You have no seat at this table. Ask for its invite link.")))


async def need_player(connection: Connection, table: str) -> Seated:
    """Gives the table and the seat of the GM or a player, and counts the request as a move."""
    at = await player_at(connection, table)
    count_move(connection, at)
    return at


async def player_at(connection: Connection, table: str) -> Seated:
    """Gives the table and the seat of the GM or a player, for a caller that counts the request itself."""
    at = await _seat_at(connection, table)
    if at.seat == SPECTATOR:
        raise PermissionDeniedException(said(msg("A spectator can only watch.")))
    return at


def count_move(connection: Connection, at: Seated, *, anonymous: bool = False) -> None:
    """Counts a request against its seat's limits, or against the table's if nothing may record the seat."""
    server, key = server_of(connection), at.room.id if anonymous else f"{at.room.id} {at.seat.id}"
    server.moving.take(key)
    METER.set(server.writing.meter(key))


async def need_gm(connection: Connection, table: str) -> Seated:
    at = await need_player(connection, table)
    if not at.seat.is_gm:
        raise PermissionDeniedException(
            at.room.ledger.rules.wording(secrets=False).say(msg("Only the {gm} can do that."))
        )
    return at


async def need_invite(connection: Connection, table: str, code: str, *, to_watch: bool = False) -> Room:
    limit_rate(connection, server_of(connection).joining, table)
    room = await server_of(connection).room(table)
    if not same_secret(code, room.listing.watch if to_watch else room.listing.invite):
        raise PermissionDeniedException(
            said(msg("That link is not this table's, or has been replaced. Ask for it again."))
        )
    return room


def limit_rate(connection: Connection, rate: RateLimit, about: str = "") -> None:
    """Counts a request from someone who has no seat, by their address."""
    rate.take(f"{connection.client.host if connection.client else ''} {about[:16]}")


def check_origin(connection: Connection, _handler: object) -> None:
    """Refuses an unknown host name, and a write from another site's page, which a browser sends with our cookies."""
    public, host = server_of(connection).public, connection.headers.get("host", "")
    if not public.answers_to(host):
        raise HTTPException(
            said(msg("This server does not answer to that name. Start it with --public-url.")), status_code=403
        )
    origin = connection.headers.get("origin")
    if origin and connection.scope.get("method") not in ("GET", "HEAD") and not bearer(connection):
        site = origin.partition("://")[2]
        if not site or site not in (host, public.netloc):
            raise PermissionDeniedException(said(msg("That request came from another site.")))


def credential(connection: Connection, cookie_name: str) -> str:
    return bearer(connection) or unquote(connection.cookies.get(cookie_name, ""))


def bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
