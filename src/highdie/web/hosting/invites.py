"""Gathers what a GM's pages show about getting in: the links, the ways to reach the server, and who is waiting."""

import re
from functools import cached_property
from typing import NamedTuple

from highdie.store.seats import knock_code, uncontested
from highdie.web.hosting.access import is_host, server_of
from highdie.web.hosting.addresses import Connection, is_local, links_to
from highdie.web.hosting.room import Room
from highdie.web.hosting.tunnel import Status
from highdie.web.hosting.tunnel_programs import PROGRAMS, SYSTEM

_TAILSCALE_PAGE = re.compile(r"https://login\.tailscale\.com/\S+")


class SeatRequest(NamedTuple):
    """Describes a device that waits to be let back into a seat."""

    id: str
    name: str
    code: str
    contested: bool


class Invite:
    system, programs = SYSTEM, PROGRAMS

    def __init__(self, connection: Connection, room: Room) -> None:
        self._connection, self._server = connection, server_of(connection)
        self._listing, self._knocks, self._seats = room.listing, room.knocks, room.seats

    @cached_property
    def links(self) -> list[str]:
        """Gives the invite's links, with the likeliest to work on a phone first."""
        return links_to(self._connection, f"/join/{self._listing.id}/{self._listing.invite}")

    @property
    def watch(self) -> str:
        return links_to(self._connection, f"/watch/{self._listing.id}/{self._listing.watch}")[0]

    @property
    def this_computer_only(self) -> bool:
        return is_local(self.links[0])

    @property
    def lan(self) -> bool:
        return bool(self._server.network.addresses())

    @property
    def may_choose(self) -> bool:
        return is_host(self._connection) and not self._server.network.fixed

    @property
    def on_internet(self) -> bool:
        return bool(self._server.public.netloc)

    @property
    def tunnel(self) -> Status | None:
        """Gives the tunnel's status, but only to the host, and only if the server can have a tunnel."""
        return self._server.tunnel.status if self._server.tunnel.port and is_host(self._connection) else None

    @property
    def moved(self) -> bool:
        return self._server.tunnel.moved

    @property
    def move_unseen(self) -> bool:
        return self._server.tunnel.move_unseen and is_host(self._connection)

    @property
    def installed(self) -> list[str]:
        return [command for command, program in PROGRAMS.items() if program.path()]

    @property
    def approval_page(self) -> str | None:
        """Gives the page at which Tailscale asks its user to sign in or to allow Funnel."""
        found = _TAILSCALE_PAGE.search("\n".join(self._server.tunnel.status.output))
        return found[0] if found else None

    @cached_property
    def requests(self) -> list[SeatRequest]:
        alone = uncontested(self._knocks)
        found = [
            SeatRequest(id, self._seats[seat].name, knock_code(id), id not in alone)
            for id, seat in self._knocks.items()
            if seat in self._seats
        ]
        return sorted(found, key=lambda each: (each.name, each.code))

    @property
    def uncontested(self) -> list[str]:
        return [each.id for each in self.requests if not each.contested]
