"""Serves the routes that take a seat or lead back to one, and those by which the GM says who sits at the table."""

import asyncio
import secrets

from litestar import delete, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath

from highdie.engine import limits
from highdie.engine.errors import Refused
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.words import msg, said
from highdie.moved.arguments import renamed_argument
from highdie.store.seats import Holder, TokenKind, distinct_name
from highdie.web.hosting.access import limit_rate, need_gm, need_invite, server_of
from highdie.web.hosting.addresses import links_to
from highdie.web.hosting.room import SPECTATOR, Room
from highdie.web.hosting.server_state import ServerState, needed_name
from highdie.web.routes.bodies import AnyRequest, Links, NewSeat, SeatLink, SeatTaken, read_body


@renamed_argument("house", "server")
async def join(server: ServerState, room: Room, name: str) -> Seat:
    def add() -> Seat:
        if len(room.seats) >= limits.SEATS:
            raise Refused("table_full", msg("A table has at most {limit} seats.", limit=limits.SEATS))
        seat = named_seat(room, f"s{secrets.token_hex(4)}", name)
        server.seats.add(room.id, seat)
        return seat

    return await room.rearrange(add)


def named_seat(room: Room, id: str, name: str) -> Seat:
    """Gives a seat a name that tells it from every other at the table."""
    others = [seat for seat in room.seats.values() if seat.id != id]
    return Seat(id, distinct_name(needed_name(name), [*others, SPECTATOR]))


def player_seat(room: Room, id: str) -> Seat:
    if id not in room.seats or id == GM_SEAT.id:
        raise NotFoundException(said(msg("No player has that seat.")))
    return room.seats[id]


async def seat_link(request: AnyRequest, code: str) -> Holder:
    """Gives what a link to a seat opens, and leaves it unspent."""
    limit_rate(request, server_of(request).joining)
    link = await asyncio.to_thread(server_of(request).seats.holder, code)
    if link is None or link.kind != TokenKind.LINK:
        raise _spent()
    return link


async def spend_seat_link(request: AnyRequest, code: str) -> Holder:
    link = await seat_link(request, code)
    if not await asyncio.to_thread(server_of(request).seats.spend_link, code):
        raise _spent()
    return link


def _spent() -> PermissionDeniedException:
    return PermissionDeniedException(said(msg("That link has been used, or is too old. Ask for a new one.")))


@post("/tables/{id:str}/seats")
async def take_seat(request: AnyRequest, id: FromPath[str]) -> SeatTaken:
    """Takes a player's seat with the table's invite. Needs no token."""
    server, new = server_of(request), await read_body(request, NewSeat)
    room = await need_invite(request, id, new.invite)
    seat = await join(server, room, new.name)
    return SeatTaken(id=seat.id, token=await server.token_for(room, seat.id))


@delete("/tables/{id:str}/seats/{seat:str}")
async def remove_seat(request: AnyRequest, id: FromPath[str], seat: FromPath[str]) -> None:
    """Removes a player's seat, and gives its characters to the GM. Needs the GM's seat."""
    room, gm = await need_gm(request, id)
    player_seat(room, seat)
    for draft in [each.id for each in room.ledger.drafts.values() if each.seat == seat]:
        await room.discard_draft(draft, gm)
    for character, sheet in getattr(room.ledger.state, "characters", {}).items():
        if sheet.seat == seat:
            await room.move({"move": "assign_character", "character": character, "seat": gm.id}, gm)
    await room.rearrange(lambda: server_of(request).seats.remove(id, seat))


@post("/tables/{id:str}/seats/{seat:str}/link")
async def link_to_seat(request: AnyRequest, id: FromPath[str], seat: FromPath[str]) -> SeatLink:
    """Gives the GM a link that puts one more device in a player's seat. It works once, within a week."""
    room, _ = await need_gm(request, id)
    code = await asyncio.to_thread(server_of(request).seats.issue_token, id, player_seat(room, seat).id, TokenKind.LINK)
    return SeatLink(seat=seat, link=links_to(request, f"/seat/{code}")[0])


@post("/tables/{id:str}/invite", status_code=200)
async def change_invite(request: AnyRequest, id: FromPath[str]) -> Links:
    """Replaces the invite and the spectators' link. Seats stay, and spectators are shut out. Needs the GM's seat."""
    server, (room, _) = server_of(request), await need_gm(request, id)

    def renew() -> None:
        server.seats.remove(id, SPECTATOR.id)
        server.tables.renew_links(id)

    await room.rearrange(renew)
    return Links(invite=room.listing.invite, watch=room.listing.watch)


@post("/tables/{id:str}/knocks/{knock:str}", status_code=204)
async def let_in(request: AnyRequest, id: FromPath[str], knock: FromPath[str]) -> None:
    """Lets a device that came by the invite back into the seat that it asked for. Needs the GM's seat."""
    await _answer(request, id, knock, let_in=True)


@delete("/tables/{id:str}/knocks/{knock:str}")
async def turn_away(request: AnyRequest, id: FromPath[str], knock: FromPath[str]) -> None:
    """Turns away a device that has asked for a seat. Needs the GM's seat."""
    await _answer(request, id, knock, let_in=False)


async def _answer(request: AnyRequest, id: str, knock: str, *, let_in: bool) -> None:
    room, _ = await need_gm(request, id)
    if knock not in room.knocks:
        raise NotFoundException(said(msg("That device is no longer waiting.")))
    await room.rearrange(lambda: server_of(request).seats.answer_knock(id, knock, let_in=let_in))
