"""Who is asking: the host, a seat, or nobody."""

import asyncio
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException

from highdie.engine.state import Seat
from highdie.web.house import House, same_secret
from highdie.web.room import Room

Connection = ASGIConnection[Any, Any, Any, Any]
HOST_COOKIE = "highdie-host"
_A_YEAR = 365 * 24 * 60 * 60


class Seated(NamedTuple):
    room: Room
    seat: Seat


def house_of(connection: Connection) -> House:
    house: House = connection.app.state.house
    return house


def seat_cookie(table: str) -> str:
    return f"highdie-seat-{table}"


def cookie(connection: Connection, name: str, value: str) -> Cookie:
    secure = connection.url.scheme == "https"
    return Cookie(name, value=quote(value, safe=""), max_age=_A_YEAR, httponly=True, samesite="lax", secure=secure)


def is_host(connection: Connection) -> bool:
    return house_of(connection).is_host_key(_credential(connection, HOST_COOKIE))


def need_host(connection: Connection) -> None:
    if not is_host(connection):
        raise NotAuthorizedException("That needs the host's key. Follow the link that highdie printed when it started.")


async def seated(connection: Connection, table: str) -> Seated:
    house = house_of(connection)
    holder = await asyncio.to_thread(house.seats.holder, _credential(connection, seat_cookie(table)))
    if holder is None:
        raise NotAuthorizedException("You have no seat at this table. Ask the GM for its invite link.")
    if holder[0] != table:
        raise PermissionDeniedException("That token is for another table.")
    room = await house.room(table)
    if holder[1] not in room.seats:
        room.seats.update(await asyncio.to_thread(house.seats.at, table))
    return Seated(room, room.seats[holder[1]])


async def invited(connection: Connection, table: str, invite: str) -> Room:
    room = await house_of(connection).room(table)
    if not same_secret(invite, room.listing.invite):
        raise PermissionDeniedException("That invite is not this table's. Ask the GM for the link again.")
    return room


def refuse_other_sites(connection: Connection, _handler: object) -> None:
    """A browser sends our cookies with what another site's page posts, and names that site in `Origin`."""
    origin = connection.headers.get("origin")
    reads = connection.scope.get("method") in ("GET", "HEAD")
    if origin and not reads and urlsplit(origin).netloc != connection.headers.get("host") and not _bearer(connection):
        raise PermissionDeniedException("That request came from another site.")


def _credential(connection: Connection, cookie_name: str) -> str:
    return _bearer(connection) or unquote(connection.cookies.get(cookie_name, ""))


def _bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
