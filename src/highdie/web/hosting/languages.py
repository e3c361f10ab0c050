"""Answers each request in its reader's language, which is the device's choice or else the browser's."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from urllib.parse import quote, urlencode

from litestar.connection import ASGIConnection
from litestar.types import ASGIApp, Receive, Scope, Send

from highdie import catalog
from highdie.engine.text.language import ORIGINAL, Language, readers_language, reading_in
from highdie.packs.po_files import Translation, read_translations, shipped_files
from highdie.packs.pseudo import PSEUDO
from highdie.web.hosting.addresses import Connection, here

LANGUAGE_COOKIE = "highdie-language"
_WANTED = re.compile(r"\s*([\w-]{1,35})\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")


class Languages:
    """Holds English, and the translations of the package, the plug-ins and the data folder, each over the last."""

    def __init__(self, data: Path | None = None) -> None:
        self.data = data
        folders = [*(plugin.folder for plugin in catalog.every_plugin()), *([data] if data else [])]
        self.translations: Mapping[str, Translation] = read_translations(folders, shipped_files())
        self.offered: dict[str, Language] = {ORIGINAL.code: ORIGINAL, **dict(sorted(self.translations.items()))}
        self.known = {**self.offered, PSEUDO.code.lower(): PSEUDO}

    def read_by(self, connection: Connection) -> Language:
        wanted = [
            connection.cookies.get(LANGUAGE_COOKIE, ""),
            *_accepted(connection.headers.get("accept-language", "")),
        ]
        return next((each for code in wanted for each in self._near(code.lower())), ORIGINAL)

    def _near(self, code: str) -> Iterator[Language]:
        """Gives the language with this code, then the same without its region, then the same with any other."""
        plain = code.partition("-")[0]
        yield from (self.known[each] for each in (code, plain) if each in self.known)
        yield from (language for each, language in self.offered.items() if each.partition("-")[0] == plain)


_PAGE: ContextVar[tuple[Iterable[Language], str]] = ContextVar("page", default=((), "/"))
"""This holds the languages on offer, and the address to come back to after choosing one."""


def language_links() -> dict[Language, str]:
    """Gives the link that chooses each language. The pseudo-language is offered only to someone who is reading it."""
    offered, back = _PAGE.get()
    return {each: here(f"/language/{each.code}?{urlencode({'back': back})}") for each in (*offered, readers_language())}


def in_readers_language(app: ASGIApp, languages: Languages) -> ASGIApp:
    """Sets each request's language. It wraps the whole app, because a middleware would miss its router's errors."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        language, query = languages.read_by(ASGIConnection(scope)), scope["query_string"].decode("latin-1")
        address = quote(scope["path"]) + (f"?{query}" if query else "")
        _PAGE.set((languages.offered.values(), address if scope.get("method") == "GET" else "/"))
        if isinstance(language, Translation) and not language.loaded:
            await asyncio.to_thread(language.load)
        with reading_in(language):
            await app(scope, receive, send)

    return serve


def _accepted(header: str) -> list[str]:
    """Gives the codes of an `Accept-Language` header, the most wanted first."""
    weights = {found[1]: float(found[2] or 1) for each in header.split(",") if (found := _WANTED.fullmatch(each))}
    return sorted(filter(weights.get, weights), key=lambda code: -weights[code])
