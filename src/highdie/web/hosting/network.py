"""Opens the server's listeners, on loopback and, when the host says so, on the local network."""

import asyncio
import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import ifaddr
import uvicorn
from sqlalchemy.exc import OperationalError

from highdie.engine.errors import Malformed, Refused
from highdie.engine.words import msg
from highdie.store.settings import Settings
from highdie.web.hosting.capacity import within_capacity


def lan_addresses() -> list[str]:
    """Gives this machine's IPv4 addresses on local networks, read from its interfaces, a home network's first.

    A computer is number 1 on the networks that it makes for its own virtual machines, so those come last.
    """
    found = [ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    local = [each for each in found if not (each.is_global or each.is_loopback or each.is_link_local)]
    return sorted(
        map(str, local),
        key=lambda each: (each.endswith(".1"), not each.startswith("192.168."), not each.startswith("10.")),
    )


class PortTaken(Malformed):
    """Some program on this computer is listening there already."""


def listen(host: str, port: int) -> socket.socket:
    try:
        made = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            text = msg("Port {port} is in use. Stop what has it, or try --port {next}.", port=port, next=port + 1)
            raise PortTaken(text) from None
        reason = str(error.strerror).partition(" (while")[0].rstrip(".")
        text = msg("Cannot listen on {host}, port {port}: {reason}.", host=host, port=port, reason=reason)
        raise Malformed(text) from None
    # asyncio sets TCP_NODELAY only where the protocol is named. Without it, a reply's body waits 40 ms for its head.
    return socket.socket(made.family, made.type, socket.IPPROTO_TCP, made.detach())


class _ExtraServer(uvicorn.Server):
    """Serves a running app on one more address. The first server keeps the signals."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(within_capacity(sockets))


class Network:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._servers: dict[str, tuple[_ExtraServer, asyncio.Task[None]]] = {}
        self._config: uvicorn.Config | None = None
        self._host = ""
        self.find_addresses: Callable[[], list[str]] = lan_addresses
        self.port = 0
        self.open = False

    @property
    def fixed(self) -> bool:
        """Says whether the address was set from outside, and so is not the host's page's to change."""
        return self._config is None or not ip_address(self._host).is_loopback

    def addresses(self) -> list[str]:
        """Gives the addresses at which other devices can reach the server."""
        if self._config and self.fixed:
            return self.find_addresses() if ip_address(self._host).is_unspecified else [self._host]
        return list(self._servers)

    async def start(self, config: uvicorn.Config, main: socket.socket, *, lan: bool) -> None:
        self._config = config
        self._host, self.port = main.getsockname()[:2]
        self.open = lan
        with suppress(OperationalError):  # A damaged database must not keep the host from the page that restores it.
            self.open = lan or self._settings.get("lan") == "open"
        await self.refresh()

    async def choose(self, *, lan: bool) -> None:
        """Opens the server to the local network or closes it, and keeps that choice for the next start."""
        self.open = lan
        await self.refresh()
        if lan and not self.addresses():
            self.open = False
            raise Refused("no_network", msg("This computer is on no local network. Join the Wi-Fi and try again."))
        await asyncio.to_thread(self._settings.put, "lan", "open" if lan else "closed")

    async def refresh(self) -> None:
        """Listens on the addresses that the machine has now, which change when it joins another network."""
        wanted = self.find_addresses() if self.open and not self.fixed else []
        for address in set(self._servers) - set(wanted):
            self._servers.pop(address)[0].should_exit = True
        for address in wanted:
            if self._config and address not in self._servers:
                try:
                    listener = listen(address, self.port)
                except Malformed:
                    continue  # An interface that is down still has its address.
                server = _ExtraServer(self._config)
                self._servers[address] = server, asyncio.create_task(server.serve([listener]))

    async def stop(self) -> None:
        for server, _ in self._servers.values():
            server.should_exit = True
        await asyncio.gather(*(task for _, task in self._servers.values()))
