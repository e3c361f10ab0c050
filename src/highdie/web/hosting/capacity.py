"""Turns connections away before there are more than the event loop can watch."""

import socket
import sys
from collections import deque
from contextlib import suppress

from highdie.engine.words import msg, said

MOST_CONNECTIONS = 450 if sys.platform == "win32" else None
"""On Windows the loop stops with an error when it has more than 512 sockets, its listeners among them."""
_LINGERING = 64
_OPEN_FILES = 10_240
"""This is the most that macOS allows."""

_open: set[socket.socket] = set()
_refused: deque[socket.socket] = deque()


def allow_many_sockets() -> None:
    """Raises the limit on open files. It is usually 1,024, or 256 on macOS, and each open page takes one."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= now < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def within_capacity(listeners: list[socket.socket] | None) -> list[socket.socket] | None:
    """Gives listeners that refuse connections past the process's limit, which they all share."""
    if listeners is None or MOST_CONNECTIONS is None:
        return listeners
    return [_Limited(each.family, each.type, each.proto, each.dup().detach()) for each in listeners]


class _Limited(socket.socket):
    """Refuses a connection as it accepts it. uvicorn's own limit answers only once the loop has taken the socket."""

    def accept(self) -> tuple[socket.socket, object]:
        connection, address = super().accept()
        _open.difference_update([each for each in _open if each.fileno() < 0])
        if MOST_CONNECTIONS is not None and len(_open) >= MOST_CONNECTIONS:
            _turn_away(connection)
            raise ConnectionAbortedError
        _open.add(connection)
        return connection, address


def _turn_away(connection: socket.socket) -> None:
    text = said(msg("This server has all the connections that it can hold. Try again in a minute.")).encode()
    head = (
        "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 60\r\nConnection: close\r\n"
        f"Content-Type: text/plain; charset=utf-8\r\nContent-Length: {len(text)}\r\n\r\n"
    )
    with suppress(OSError):
        connection.sendall(head.encode() + text)
        connection.shutdown(socket.SHUT_WR)
    # Closing it at once, with its request unread, would reset the connection and lose the reply.
    _refused.append(connection)
    if len(_refused) > _LINGERING:
        _refused.popleft().close()
