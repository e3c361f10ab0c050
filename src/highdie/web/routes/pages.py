"""Serves the routes that a person follows in a browser."""

import asyncio
import re
from importlib.metadata import version

from litestar import MediaType, Response, get, post
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine.data.parsing import convert
from highdie.engine.errors import unknown
from highdie.engine.state import GM_SEAT
from highdie.engine.text.language import readers_language
from highdie.engine.words import msg, said
from highdie.packs.translations import translated
from highdie.web.hosting.access import (
    HOST_COOKIE,
    cookie,
    is_host,
    limit_rate,
    need_seat,
    server_of,
)
from highdie.web.hosting.addresses import see_other
from highdie.web.hosting.languages import LANGUAGE_COOKIE
from highdie.web.hosting.organisers import need_table_maker, need_to_run
from highdie.web.hosting.room import Room
from highdie.web.routes.bodies import AnyRequest, NewTable, read_body
from highdie.web.routes.home import DEMO, SOLO, health, home
from highdie.web.routes.join import sit
from highdie.web.screens.screen import GoTo, Screen
from highdie.web.screens.search import search
from highdie.web.screens.templating import render_plain

_OWN_PAGE = re.compile(r"/[a-z][!-~]*")


@get("/about", media_type=MediaType.HTML)
async def about(request: AnyRequest, table: FromQuery[str] = "") -> str:
    """Draws the credits. With a `table` at which the reader sits, its own packs are credited too."""
    added = (await asyncio.to_thread(AddOns, server_of(request).packs)).packs
    added |= (await need_seat(request, table)).room.ledger.state.own_packs if table else {}
    packs = [pack for plugin in catalog.plugins().values() for pack in catalog.packs_of(plugin).values()]
    packs += [pack for game in catalog.games().values() for pack in catalog.standalone_packs(game)]
    packs += [pack for pack in added.values() if pack.credit or pack.licence]
    return render_plain(
        "about.html", packs=[translated(pack, readers_language()) for pack in packs], version=version("highdie")
    )


@get("/host/{key:path}")
async def become_host(request: AnyRequest, key: FromPath[str]) -> Redirect:
    limit_rate(request, server_of(request).joining)
    if not server_of(request).is_host_key(key[1:]):
        raise PermissionDeniedException(
            said(msg("That is not this server's host key. Follow the link that it printed."))
        )
    return see_other("/", cookie(request, HOST_COOKIE, key[1:]))


@get("/language/{code:str}")
async def choose_language(request: AnyRequest, code: FromPath[str], back: FromQuery[str] = "/") -> Redirect:
    """Sets the device's language, and returns to the page `back`, which must be one of ours."""
    languages = server_of(request).languages
    if code.lower() not in languages.known:
        raise unknown(msg("language"), code, languages.offered)
    return see_other(back if _OWN_PAGE.fullmatch(back) else "/", cookie(request, LANGUAGE_COOKIE, code))


@post("/tables")
async def new_table(request: AnyRequest) -> Redirect:
    organiser = await need_table_maker(request)
    new = convert(dict(await request.form()), NewTable)
    room = await organiser.adopt(await server_of(request).create(new.name, new.game, hosts_own=not organiser.link))
    return await sit(request, room, GM_SEAT.id, "table#invite")


@post("/demo/{game:str}")
async def new_demo(request: AnyRequest, game: FromPath[str]) -> Redirect:
    return await sit(request, await _prepared(request, game, DEMO), GM_SEAT.id, "table")


@post("/solo/{game:str}")
async def new_solo(request: AnyRequest, game: FromPath[str]) -> Redirect:
    """Makes a table for one player who only wants a sheet and dice."""
    return await sit(request, await _prepared(request, game, SOLO), GM_SEAT.id)


async def _prepared(request: AnyRequest, game: str, file: str) -> Room:
    organiser = await need_table_maker(request)
    return await organiser.adopt(await server_of(request).create_prepared(game, file))


@post("/tables/{id:str}/run")
async def run_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    """Takes the GM's seat. The host's key opens any table, and a GM's link those that it made."""
    await need_to_run(request, id)
    return await sit(request, await server_of(request).room(id), GM_SEAT.id)


@get(["/t/{id:str}", "/t/{id:str}/{page:str}"])
async def table_page(
    request: AnyRequest,
    id: FromPath[str],
    page: FromPath[str] = "start",
    q: FromQuery[str] = "",
    before: FromQuery[int | None] = None,
) -> Response[str] | Redirect:
    """Draws one of a table's pages. `q` is something to search for, and what is `found` goes to the page."""
    at = await need_seat(request, id)
    screen = Screen(at, request)
    found = await search(screen, q, before)
    try:
        return Response(await at.room.reader.run(lambda: screen.page(page, found=found)), media_type=MediaType.HTML)
    except GoTo as elsewhere:
        return Redirect(elsewhere.url, status_code=303)


@post("/t/{id:str}/dialogs/{name:str}", media_type=MediaType.HTML, status_code=200)
async def dialog(request: AnyRequest, id: FromPath[str], name: FromPath[str]) -> str:
    """Draws a dialog for the arguments in the body, which include what its form holds so far."""
    at = await need_seat(request, id)
    if is_host(request):
        server = server_of(request)
        await server.network.refresh()
        if name == "invite" and server.tunnel.move_unseen:
            server.tunnel.move_unseen = False
            server.refresh_gm_pages()
    args = await read_body(request, dict[str, object])
    screen = Screen(at, request)
    return await at.room.reader.run(lambda: screen.dialog(name, args))


ROUTES = [
    health,
    home,
    about,
    choose_language,
    become_host,
    new_table,
    new_demo,
    new_solo,
    run_table,
    table_page,
    dialog,
]
