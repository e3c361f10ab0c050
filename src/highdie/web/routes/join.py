"""Serves the pages by which a device comes to a table, from an invite, a link to a seat or the spectators' link."""

import asyncio

from litestar import MediaType, Response, get, post
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath
from litestar.response import Redirect

from highdie.engine.data.parsing import convert
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg, said
from highdie.store.seats import TokenKind, hashed, knock_code
from highdie.web.hosting.access import cookie, credential, holder_at, need_invite, seat_cookie, server_of
from highdie.web.hosting.addresses import see_other
from highdie.web.hosting.room import SPECTATOR, Room
from highdie.web.routes import seating
from highdie.web.routes.bodies import AnyRequest, NewSeat
from highdie.web.screens.templating import render_plain


async def sit(request: AnyRequest, room: Room, seat: str, page: str = "start") -> Redirect:
    token = await server_of(request).token_for(room, seat)
    return see_other(f"/t/{room.id}/{page}", cookie(request, seat_cookie(room.id), token))


@get("/join/{id:str}/{invite:str}", media_type=MediaType.HTML)
async def join_page(request: AnyRequest, id: FromPath[str], invite: FromPath[str]) -> str:
    room, held = await need_invite(request, id, invite), await holder_at(request, id)
    seat = room.seats.get(held.seat) if held and held.kind == TokenKind.DEVICE else None
    players = [each for each in room.seats.values() if not each.is_gm]
    return render_plain(
        "join.html",
        listing=room.listing,
        game=room.ledger.rules.game,
        seat=seat and room.shown(seat),
        players=players,
        characters=await asyncio.to_thread(SeatView(room.ledger.play(SPECTATOR)).at, ("characters",)),
    )


@post("/join/{id:str}/{invite:str}")
async def join(request: AnyRequest, id: FromPath[str], invite: FromPath[str]) -> Redirect:
    room = await need_invite(request, id, invite)
    new = convert({**await request.form(), "invite": invite}, NewSeat)
    return await sit(request, room, (await seating.join(server_of(request), room, new.name)).id)


@post("/join/{id:str}/{invite:str}/{seat:str}")
async def knock(request: AnyRequest, id: FromPath[str], invite: FromPath[str], seat: FromPath[str]) -> Redirect:
    """Asks the GM for a seat again. A cookie belongs to one address, so a player loses theirs when the host moves."""
    room = await need_invite(request, id, invite)
    seating.player_seat(room, seat)
    seats, earlier = server_of(request).seats, _own_knock(request, id)

    def ask() -> str:
        # A device that asks again must not count as two.
        seats.answer_knock(id, earlier, let_in=False)
        return seats.issue_token(id, seat, TokenKind.KNOCK)

    token = await room.rearrange(ask)
    return see_other(f"/knocking/{id}", cookie(request, seat_cookie(id), token))


@get("/knocking/{id:str}")
async def knocking(request: AnyRequest, id: FromPath[str]) -> Response[str] | Redirect:
    held = await holder_at(request, id)
    if held is None or held.kind == TokenKind.LINK:
        raise PermissionDeniedException(
            said(msg("You were not let in. Scan the invite to ask again, or to take a new seat."))
        )
    if held.kind == TokenKind.DEVICE:
        return see_other(f"/t/{id}")
    room = await server_of(request).room(id)
    page = render_plain(
        "knocking.html",
        game=room.ledger.rules.game,
        seat=room.seats.get(held.seat),
        code=knock_code(_own_knock(request, id)),
    )
    return Response(page, media_type=MediaType.HTML, headers={"Refresh": "2"})


@get("/seat/{code:str}", media_type=MediaType.HTML)
async def seat_link_page(request: AnyRequest, code: FromPath[str]) -> str:
    """Draws the button that spends a link. Fetching does not, since chat programs fetch every link that is pasted."""
    link = await seating.seat_link(request, code)
    room = await server_of(request).room(link.table)
    return render_plain("seat_link.html", listing=room.listing, seat=room.seats.get(link.seat))


@post("/seat/{code:str}")
async def use_seat_link(request: AnyRequest, code: FromPath[str]) -> Redirect:
    link = await seating.spend_seat_link(request, code)
    return await sit(request, await server_of(request).room(link.table), link.seat)


@get("/watch/{id:str}/{code:str}")
async def watch(request: AnyRequest, id: FromPath[str], code: FromPath[str]) -> Redirect:
    """Lets a device in as a spectator. One that has a seat keeps it."""
    room, held = await need_invite(request, id, code, to_watch=True), await holder_at(request, id)
    if held and held.kind == TokenKind.DEVICE:
        return see_other(f"/t/{id}/table" + ("" if held.seat == SPECTATOR.id else "?watch=1"))
    return await sit(request, room, SPECTATOR.id, "table")


def _own_knock(request: AnyRequest, table: str) -> str:
    return hashed(credential(request, seat_cookie(table)))


ROUTES = [join_page, join, knock, knocking, seat_link_page, use_seat_link, watch]
