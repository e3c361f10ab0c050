"""Serves the home page and the health check."""

import asyncio

from litestar import MediaType, Response, get
from litestar.response import Redirect
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from highdie.add_ons import AddOns
from highdie.engine.words import Message
from highdie.openings import openings
from highdie.web.hosting.access import is_host, server_of
from highdie.web.hosting.addresses import see_other
from highdie.web.hosting.organisers import organiser_at, seats_held
from highdie.web.hosting.server_state import ServerState
from highdie.web.hosting.troubles import Trouble
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.templating import render_plain

DEMO, SOLO = "demo.yaml", "solo.yaml"


@get("/")
async def home(request: AnyRequest) -> Response[str] | Redirect:
    server, host = server_of(request), is_host(request)
    try:
        listings, organiser = await asyncio.to_thread(server.tables.listings), await organiser_at(request)
    except OperationalError:
        if host:
            return see_other("/keeping")
        raise
    games = await asyncio.to_thread(lambda: list(openings(AddOns(server.packs)).values()))
    demos, solos = ([game for game in games if (game.folder / file).is_file()] for file in (DEMO, SOLO))
    runs = {each.id for each in listings if organiser and organiser.runs(each.id)}
    sits_at = {each.table for each in await seats_held(request)}
    page = render_plain(
        "home.html",
        host=host,
        organiser=organiser is not None,
        runs=runs,
        tables=[each for each in listings if not each.deleted and each.id in runs | sits_at],
        games={game.id: game for game in games},
        demos=demos,
        solos=solos,
        troubles=await asyncio.to_thread(troubles_of, server) if host else [],
        need_restore=host and server.troubles.need_restore,
    )
    return Response(page, media_type=MediaType.HTML)


def troubles_of(server: ServerState) -> list[Message]:
    return [*server.troubles.messages(), *AddOns(server.packs).warnings()]


@get("/health", sync_to_thread=True)
def health(request: AnyRequest) -> Response[dict[str, str]]:
    """Answers 503 while the database does not, is damaged or gone, or the other processes are not heard.

    Anyone may ask, so the reply names the trouble and leaves its details to the host's page.
    """
    server = server_of(request)
    for trouble in (Trouble.GONE, Trouble.DAMAGE, Trouble.NOT_LISTENING):
        if trouble in server.troubles:
            return Response({"status": trouble.value}, status_code=503)
    with server.database.connect() as connection:
        connection.execute(select(1))
    return Response({"status": "ok"})
