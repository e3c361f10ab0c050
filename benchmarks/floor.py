"""The least that a live table can cost: a bare route that commits one row and tells six sockets."""

import asyncio
import sqlite3
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from litestar import Litestar, WebSocket, post, websocket
from litestar.exceptions import WebSocketDisconnect

from highdie.web.hosting.network import listen
from highdie.web.hosting.sockets import LeanSockets


def main(file: str) -> None:
    database = sqlite3.connect(file, check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (data TEXT)")
    sockets: set[WebSocket[Any, Any, Any]] = set()

    def commit() -> None:
        with database:
            database.execute("INSERT INTO moves VALUES ('a move')")

    @post("/move")
    async def move() -> None:
        await asyncio.to_thread(commit)
        for socket in sockets:
            await socket.send_text("a move")

    @websocket("/live")
    async def live(socket: WebSocket[Any, Any, Any]) -> None:
        await socket.accept()
        sockets.add(socket)
        await socket.send_text("hello")
        with suppress(WebSocketDisconnect):
            await socket.receive_text()
        sockets.discard(socket)

    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(Litestar([move, live], logging_config=None), ws=LeanSockets, log_level="warning")
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
