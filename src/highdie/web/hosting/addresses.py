"""Works out the names under which the server answers, and the links that lead to it."""

from contextvars import ContextVar
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie, State
from litestar.response import Redirect
from litestar.types import ASGIApp, Receive, Scope, Send

from highdie.engine.errors import Malformed
from highdie.engine.words import msg

Connection = ASGIConnection[Any, object, object, State]
"""A request and a socket differ in their type of handler, which Litestar makes invariant."""

_PREFIX = ContextVar("prefix", default="")
_PRIVATE_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


class PublicUrl(NamedTuple):
    """Says where a tunnel or a reverse proxy shows the server. All three are empty if none does."""

    scheme: str = ""
    netloc: str = ""
    prefix: str = ""

    @staticmethod
    def read(url: str) -> "PublicUrl":
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise Malformed(msg("“{url}” is not a public URL such as https://club.example/highdie.", url=url))
        netloc = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
        return PublicUrl(parts.scheme, netloc, parts.path.rstrip("/"))

    def answers_to(self, host: str) -> bool:
        """Says whether a host name is ours. Refusing one that a stranger could point here stops DNS rebinding."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        public = urlsplit(f"//{self.netloc}").hostname
        return name == public or _address(name) is not None or "." not in name or name.endswith(_PRIVATE_NAMES)


def under_prefix(app: ASGIApp, prefix: str) -> ASGIApp:
    """Serves the app under a path prefix, whether or not the proxy has taken it off."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        _PREFIX.set(prefix)
        if prefix and (scope["path"] + "/").startswith(prefix + "/"):
            scope["path"] = scope["path"][len(prefix) :] or "/"
            scope["raw_path"] = scope["raw_path"][len(prefix) :] or b"/"
        await app(scope, receive, send)

    return serve


def here(path: str = "") -> str:
    """Gives the address of one of our own paths, as a browser must ask for it."""
    return _PREFIX.get() + path


def see_other(path: str, *cookies: Cookie) -> Redirect:
    return Redirect(here(path), status_code=303, cookies=list(cookies))


def links_to(connection: Connection, path: str) -> list[str]:
    """Gives whole links to a path, with the likeliest to work on someone else's phone first."""
    server, url = connection.app.state.server, connection.url
    own = [f"{url.scheme}://{url.netloc}"]
    lan = [f"http://{address}:{server.network.port}" for address in server.network.addresses()]
    if server.public.netloc:
        roots = [f"{server.public.scheme}://{server.public.netloc}", *(lan if server.tunnel.sharing else ())]
    else:
        roots = (lan or own) if is_local(own[0]) else own + lan
    return [root + here(path) for root in dict.fromkeys(roots)]


def is_local(link: str) -> bool:
    """Says whether only the host's own computer can follow a link."""
    name = urlsplit(link).hostname or ""
    address = _address(name)
    return address.is_loopback if address else name == "localhost"


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
