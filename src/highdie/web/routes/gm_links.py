"""Serves the host's page of the links for a club's GMs, and those links themselves."""

import asyncio

from litestar import MediaType, Router, get, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from highdie.engine.words import msg, said
from highdie.store.gm_links import GmLink
from highdie.web.hosting.access import cookie, host_only, limit_rate, server_of
from highdie.web.hosting.addresses import is_local, links_to, see_other
from highdie.web.hosting.organisers import GM_COOKIE
from highdie.web.hosting.server_state import needed_name
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.renaming import name_in
from highdie.web.screens.templating import render_plain


@get("/gm/{key:str}")
async def follow_gm_link(request: AnyRequest, key: FromPath[str]) -> Redirect:
    server = server_of(request)
    limit_rate(request, server.joining)
    if not await asyncio.to_thread(server.gm_links.holder, key):
        raise PermissionDeniedException(said(msg("That GM's link has been replaced or withdrawn. Ask the host.")))
    return see_other("/", cookie(request, GM_COOKIE, key))


@get("/", media_type=MediaType.HTML)
async def gm_links_page(request: AnyRequest) -> str:
    return await _page(request)


@post("/", media_type=MediaType.HTML, status_code=200)
async def add_gm_link(request: AnyRequest) -> str:
    name = needed_name(await name_in(request))
    return await _page(request, name, await asyncio.to_thread(server_of(request).gm_links.add, name))


@post("/{link:str}/replace", media_type=MediaType.HTML, status_code=200)
async def replace_gm_link(request: AnyRequest, link: FromPath[str]) -> str:
    old = await _found(request, link)
    key = await asyncio.to_thread(server_of(request).gm_links.replace, old.id)
    _close_gm_pages(request, old)
    return await _page(request, old.name, key)


@post("/{link:str}/withdraw")
async def withdraw_gm_link(request: AnyRequest, link: FromPath[str]) -> Redirect:
    old = await _found(request, link)
    await asyncio.to_thread(server_of(request).gm_links.withdraw, old.id)
    _close_gm_pages(request, old)
    return see_other("/gms")


async def _found(request: AnyRequest, id: str) -> GmLink:
    for link in await asyncio.to_thread(server_of(request).gm_links.listed):
        if link.id == id:
            return link
    raise NotFoundException(said(msg("There is no such GM's link.")))


def _close_gm_pages(request: AnyRequest, link: GmLink) -> None:
    for room in server_of(request).open_rooms():
        if room.id in link.tables:
            room.listeners.dismiss(lambda seat: seat.is_gm)


async def _page(request: AnyRequest, name: str = "", key: str = "") -> str:
    """Draws the page of links. A key is shown once, in the reply that made it."""
    server, link = server_of(request), links_to(request, f"/gm/{key}")[0]
    tables = [each for each in await asyncio.to_thread(server.tables.listings) if not each.deleted]
    gms = [
        (gm, [each.name for each in tables if each.id in gm.tables])
        for gm in await asyncio.to_thread(server.gm_links.listed)
    ]
    return render_plain("gm_links.html", gms=gms, name=name, link=key and link, this_computer_only=is_local(link))


ROUTES: list[ControllerRouterHandler] = [
    follow_gm_link,
    Router("/gms", route_handlers=[gm_links_page, add_gm_link, replace_gm_link, withdraw_gm_link], guards=[host_only]),
]
