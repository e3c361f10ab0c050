"""Serves the HTTP API. The pages make their moves through it too."""

import asyncio
from typing import Annotated

from litestar import Router, delete, get, patch, post, put
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, QueryParameter

from highdie.engine import limits
from highdie.engine.data.parsing import convert
from highdie.engine.errors import Malformed
from highdie.engine.runtime.drafts import Draft, Edit, draft_view
from highdie.engine.runtime.odds import as_key
from highdie.engine.schema import Json, Name, Record
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.web.hosting.access import Seated, count_move, need_host, need_player, need_seat, player_at, server_of
from highdie.web.hosting.organisers import need_table_maker
from highdie.web.narration import LogEntry, Narrator
from highdie.web.routes import move_list, pictures, seating, webhook
from highdie.web.routes.bodies import (
    AnyRequest,
    LinkGiven,
    LogPage,
    Moved,
    NetworkChoice,
    NewSeat,
    NewTable,
    TableMade,
    TokenIssued,
    read_body,
)

Step = dict[str, Json]
After = Annotated[int, QueryParameter(ge=0, le=2**31 - 1)]


class OddsAsked(Record, frozen=True, kw_only=True):
    of: tuple[Name, ...]


@post("/tables")
async def create_table(request: AnyRequest) -> TableMade:
    """Makes a table, and gives its GM's seat. Needs the host key, or the key in a GM's link."""
    organiser = await need_table_maker(request)
    server, new = server_of(request), await read_body(request, NewTable)
    room = await organiser.adopt(
        await server.create(new.name, new.game, new.variants, new.given, hosts_own=not organiser.link)
    )
    return TableMade(id=room.id, token=await server.token_for(room, GM_SEAT.id), invite=room.listing.invite)


@post("/tokens")
async def trade_link(request: AnyRequest) -> TokenIssued:
    """Spends a link to a seat, and gives a token for that seat. Needs no token."""
    server, given = server_of(request), await read_body(request, LinkGiven)
    link = await seating.spend_seat_link(request, given.link.strip().rpartition("/")[2])
    token = await server.token_for(await server.room(link.table), link.seat)
    return TokenIssued(table=link.table, seat=link.seat, token=token)


@get("/tables/{id:str}")
async def view_table(request: AnyRequest, id: FromPath[str]) -> dict[str, object]:
    """Gives the table as the seat sees it."""
    room, seat = await need_seat(request, id)
    play = room.ledger.play(seat)
    about = {
        "id": room.id,
        "name": room.listing.name,
        "game": room.listing.game,
        "seq": room.ledger.seq,
        "seat": seat.id,
        "seats": {each.id: {"name": each.name} for each in room.seats.values()},
        "drafts": {key: view for key, draft in room.ledger.drafts.items() if (view := draft_view(play, draft))},
        **({"invite": room.listing.invite, "watch": room.listing.watch, "knocks": room.knocks} if seat.is_gm else {}),
    }
    return await room.reader.run(SeatView(play).view) | about


@post("/tables/{id:str}/moves", status_code=200)
async def make_move(request: AnyRequest, id: FromPath[str]) -> Moved:
    """Makes a move. The same `Idempotency-Key` from the same seat gives the first reply again."""
    at, step = await player_at(request, id), None
    try:
        step = await read_body(request, Step)
    finally:
        count_move(request, at, anonymous=at.room.ledger.is_anonymous(step))
    key = request.headers.get("idempotency-key")
    if key and len(key) > limits.NAME:
        raise Malformed(msg("An Idempotency-Key holds at most {limit} characters.", limit=limits.NAME))
    entry = await at.room.move(step, at.seat, key)
    await asyncio.sleep(0)  # The table's pages hear of it first.
    return Moved(seq=entry.seq, result=entry.result(at.seat))


@post("/tables/{id:str}/odds", status_code=200)
async def give_odds(request: AnyRequest, id: FromPath[str]) -> dict[str, dict[str, str]]:
    """Gives the exact distribution of each path in `of` after a move, which is not made."""
    room, seat = await need_player(request, id)
    step = await read_body(request, Step)
    paths = convert(step, OddsAsked).of
    if len(paths) > limits.BATCH:
        raise Malformed(msg("`of` holds at most {limit} paths.", limit=limits.BATCH))

    def work_out() -> dict[str, dict[str, str]]:
        outcomes = room.ledger.outcomes({name: value for name, value in step.items() if name != "of"}, seat)
        return {path: {as_key(value): str(chance) for value, chance in outcomes.odds(path).items()} for path in paths}

    return await asyncio.to_thread(work_out)


@get("/tables/{id:str}/log")
async def read_log(request: AnyRequest, id: FromPath[str], after: After = 0) -> LogPage:
    """Gives a page of the entries that the seat may see, oldest first. It is empty only at the end of the log."""
    room, seat = await need_seat(request, id)
    log, narrator = room.log, Narrator(room, seat)

    def read(after: int) -> LogPage:
        seen: list[LogEntry] = []
        while not seen and (page := log.after(after)):
            seen = [view for entry in page if (view := narrator.view(entry))]
            after = page[-1].seq
        return LogPage(entries=seen, next=after if after < log.seq else None)

    return await room.reader.run(lambda: read(after))


@post("/tables/{id:str}/drafts")
async def open_draft(request: AnyRequest, id: FromPath[str]) -> dict[str, object]:
    """Starts setting up a roll in front of the table. To roll it, make the move with `draft` and no parameters."""
    at = await need_player(request, id)
    return _shown(at, await at.room.open_draft(await read_body(request, Step), at.seat))


@post("/tables/{id:str}/pleas")
async def open_plea(request: AnyRequest, id: FromPath[str]) -> dict[str, object]:
    """Asks the GM to allow a refused move. It is a draft, and is made when the GM allows it."""
    at = await need_player(request, id)
    return _shown(at, await at.room.open_draft(await read_body(request, Step), at.seat, plea=True))


@patch("/tables/{id:str}/drafts/{draft:str}")
async def edit_draft(request: AnyRequest, id: FromPath[str], draft: FromPath[str]) -> dict[str, object]:
    """Changes a draft, offers a bargain, joins or leaves it, or allows what a rule refuses."""
    at = await need_player(request, id)
    return _shown(at, await at.room.edit_draft(draft, await read_body(request, Edit), at.seat))


@delete("/tables/{id:str}/drafts/{draft:str}")
async def discard_draft(request: AnyRequest, id: FromPath[str], draft: FromPath[str]) -> None:
    """Gives a draft up."""
    room, seat = await need_player(request, id)
    await room.discard_draft(draft, seat)


@put("/network")
async def choose_network(request: AnyRequest) -> dict[str, list[str]]:
    """Opens the server to the local network, or closes it. Needs the host key."""
    need_host(request)
    network = server_of(request).network
    await network.choose(lan=(await read_body(request, NetworkChoice)).lan)
    return {"addresses": network.addresses()}


def _shown(at: Seated, draft: Draft) -> dict[str, object]:
    return draft_view(at.room.ledger.play(at.seat), draft) or {"id": draft.id}


BODIES: dict[HTTPRouteHandler, object] = {
    create_table: NewTable,
    seating.take_seat: NewSeat,
    trade_link: LinkGiven,
    seating.remove_seat: None,
    seating.link_to_seat: None,
    seating.change_invite: None,
    seating.let_in: None,
    seating.turn_away: None,
    view_table: None,
    move_list.list_moves: None,
    make_move: Step,
    give_odds: OddsAsked,
    read_log: None,
    open_draft: Step,
    open_plea: Step,
    edit_draft: Edit,
    discard_draft: None,
    pictures.upload_picture: None,
    pictures.serve_picture: None,
    webhook.view_webhook: None,
    webhook.set_webhook: webhook.WebhookChoice,
    webhook.remove_webhook: None,
    choose_network: NetworkChoice,
}
"""This lists each route with the body that it reads, for the router and for the OpenAPI document."""

router = Router("/api", route_handlers=list(BODIES))
