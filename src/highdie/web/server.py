"""Runs the app until it is told to stop."""

import os
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from highdie.engine import limits
from highdie.web.app import create_app
from highdie.web.house import House


def host_key(folder: Path) -> str:
    """The key from the environment, or else the data folder's, which is made on the first start."""
    if key := os.environ.get("HIGHDIE_HOST_KEY"):
        return key
    file = folder / "host-key"
    file.touch(mode=0o600)
    if not file.read_text(encoding="utf-8").strip():
        file.write_text(secrets.token_urlsafe(24), encoding="utf-8")
    return file.read_text(encoding="utf-8").strip()


class Server(uvicorn.Server):
    def __init__(self, house: House, *, lan: bool, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(house),
            lifespan="off",
            access_log=False,  # Paths carry the host key and invites.
            log_level="warning",
            ws_max_size=limits.REQUEST_BYTES,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._network, self._lan, self._ready = house.network, lan, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        await super().startup(sockets)
        await self._network.start(self.config, sockets[0], lan=self._lan)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._network.stop()
        await super().shutdown(sockets)
