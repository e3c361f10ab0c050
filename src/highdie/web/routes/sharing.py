"""Serves the invite dialog's requests, which share the server over the internet and let players back in."""

from litestar import post, put
from litestar.params import FromPath

from highdie.engine.schema import Name, Record
from highdie.web.hosting.access import need_gm, need_host, server_of
from highdie.web.routes.bodies import AnyRequest, read_body


class SharingChoice(Record, frozen=True, kw_only=True):
    on: bool
    program: Name = ""


class Knocks(Record, frozen=True, kw_only=True):
    knocks: tuple[Name, ...]


@put("/sharing", status_code=204)
async def choose_sharing(request: AnyRequest) -> None:
    need_host(request)
    choice, tunnel = await read_body(request, SharingChoice), server_of(request).tunnel
    await (tunnel.start(choice.program) if choice.on else tunnel.stop())


@post("/t/{id:str}/knocks", status_code=204)
async def let_all_in(request: AnyRequest, id: FromPath[str]) -> None:
    """Lets in the devices that the GM's page showed, except any whose seat another has asked for by now."""
    room, _ = await need_gm(request, id)
    shown = (await read_body(request, Knocks)).knocks
    await room.rearrange(lambda: server_of(request).seats.let_in_uncontested(id, shown))


ROUTES = [choose_sharing, let_all_in]
