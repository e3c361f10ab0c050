"""Adds a pack to a table, from the server or from an upload, and downloads one from it."""

import asyncio
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from litestar import Response, Router, get, post, put
from litestar.params import FromPath, QueryParameter
from msgspec import to_builtins

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine import limits
from highdie.engine.common.own_packs import BLANK_HOMEBREW
from highdie.engine.data.pack import HOMEBREW, Pack
from highdie.engine.errors import unknown
from highdie.engine.words import msg
from highdie.packs.reading import PackSource
from highdie.packs.writing import as_add_on, pack_yaml
from highdie.web.hosting.access import Seated, need_gm, server_of
from highdie.web.routes.bodies import AnyRequest, Moved


@post("/", status_code=200, request_max_body_size=limits.PACK_BYTES)
async def upload_pack(
    request: AnyRequest, id: FromPath[str], file: Annotated[str, QueryParameter(max_length=255)] = "pack.yaml"
) -> Moved:
    """Adds the pack whose file is the request's body."""
    at, body = await need_gm(request, id), await request.body()
    source = await asyncio.to_thread(PackSource, Path(file), body)
    return await _keep(at, await asyncio.to_thread(AddOns, server_of(request).packs), source)


@put("/{pack:str}")
async def use_installed_pack(request: AnyRequest, id: FromPath[str], pack: FromPath[str]) -> Moved:
    at = await need_gm(request, id)
    installed = await asyncio.to_thread(AddOns, server_of(request).packs)
    if pack not in (offered := installed.of(at.room.listing.game)):
        raise unknown(msg("pack"), pack, offered)
    return await _keep(at, installed, await asyncio.to_thread(PackSource, installed.paths[pack]))


@get("/{pack:str}")
async def download_pack(request: AnyRequest, id: FromPath[str], pack: FromPath[str]) -> Response[str]:
    room, _ = await need_gm(request, id)
    state = room.ledger.state
    held = ({HOMEBREW: BLANK_HOMEBREW} if state.options else {}) | state.own_packs
    if pack not in held:
        raise unknown(msg("pack"), pack, held)
    found = held[pack]
    if pack == HOMEBREW:
        game = room.ledger.rules.game
        below = [*catalog.packs_of(game).values(), *(each for each in state.own_packs.values() if each is not found)]
        found = as_add_on(found, room.listing.name, game.id, state.options, below)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(found.id)}.yaml"}
    return Response(await asyncio.to_thread(pack_yaml, found), media_type="text/yaml", headers=headers)


async def _keep(at: Seated, installed: AddOns, source: PackSource) -> Moved:
    kept = at.room.ledger.state.own_packs
    packs: list[Pack] = await asyncio.to_thread(installed.checked, source, kept, at.room.listing.game)
    steps = [{"move": "keep_pack", "pack": to_builtins(pack)} for pack in packs]
    entry = await at.room.move({"move": "batch", "moves": steps}, at.seat)
    return Moved(seq=entry.seq, result=None)


router = Router("/t/{id:str}/packs", route_handlers=[upload_pack, use_installed_pack, download_pack])
