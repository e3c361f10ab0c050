"""Sends live updates, which are log entries for programs and drawn regions for pages."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TypeVar

from litestar import WebSocket, websocket
from litestar.datastructures import State
from litestar.exceptions import HTTPException, WebSocketDisconnect
from litestar.params import FromPath
from sqlalchemy.exc import OperationalError

from highdie.engine.data.paths import Path
from highdie.engine.runtime.drafts import draft_view
from highdie.web.hosting.access import Seated, need_seat
from highdie.web.hosting.listeners import Listener
from highdie.web.narration import Narrator
from highdie.web.routes.api import After
from highdie.web.screens.regions import SentRegions, Watchlist
from highdie.web.screens.screen import GoTo, Screen

T = TypeVar("T")
Socket = WebSocket[object, object, State]
RECONNECT = 1012
REASON_BYTES = 123
"""A closing frame has room for no more."""


@websocket("/api/tables/{id:str}/live")
async def live_entries(socket: Socket, id: FromPath[str], after: After = 0) -> None:
    sent: dict[str, dict[str, object]] = {}

    async def send(at: Seated, _changed: set[Path]) -> None:
        nonlocal after, sent
        room, seat = at
        while page := await room.entries_after(after):
            narrator, after = Narrator(room, seat), page[-1].seq
            for told in filter(None, map(narrator.view, page)):
                await socket.send_json(told)
        play = room.ledger.play(seat)
        now = {key: view for key, draft in room.ledger.drafts.items() if (view := draft_view(play, draft))}
        for key in sent | now:
            if now.get(key) != sent.get(key):
                await socket.send_json({"draft": now.get(key, {"id": key, "closed": True})})
        sent = now

    await _follow(socket, id, send)


@websocket("/t/{id:str}/{page:str}/live")
async def live_page(socket: Socket, id: FromPath[str], page: FromPath[str]) -> None:
    sent, watchlist = SentRegions(), Watchlist()

    async def send(at: Seated, changed: set[Path]) -> None:
        try:
            regions = await at.room.draw(partial(Screen(at, socket).redraw, page, changed, watchlist))
        except GoTo as elsewhere:
            await socket.send_json({"go": elsewhere.url})
            return
        await socket.send_json({"regions": sent.news(regions)})

    await _follow(socket, id, send, heartbeat=True)


async def _follow(
    socket: Socket, table: str, send: Callable[[Seated, set[Path]], Awaitable[None]], *, heartbeat: bool = False
) -> None:
    """Calls `send` at each change, until the socket closes.

    A refusal closes the socket with 4000 plus its HTTP status. With `heartbeat`, "ping" is answered with "pong".
    """

    async def push(at: Seated, listener: Listener) -> None:
        while True:
            await send(at, await listener.changes())

    async def answer_pings() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if heartbeat and message.get("text") == "ping":
                await socket.send_text("pong")

    with suppress(WebSocketDisconnect, OSError):
        try:
            at = await need_seat(socket, table)
            with at.room.listeners.one_for(at.seat) as listener:
                await socket.accept()
                await first_of(push(at, listener), answer_pings(), listener.dismissed.wait())
            await socket.close(RECONNECT)
        except HTTPException as error:
            await socket.close(4000 + error.status_code, error.detail.encode()[:REASON_BYTES].decode(errors="ignore"))
        except OperationalError:
            await socket.close(RECONNECT)


async def first_of(*work: Coroutine[object, object, T]) -> T:
    """Gives the result of whichever ends first, and cancels the others."""
    tasks = list(map(asyncio.create_task, work))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return (await asyncio.gather(*done))[0]
    finally:
        for task in tasks:
            task.cancel()
