"""Lets the GM rename the table or a player's seat."""

from litestar import post
from litestar.params import FromPath
from litestar.response import Redirect

from highdie.engine.data.parsing import convert
from highdie.engine.schema import Name, Record
from highdie.web.hosting.access import need_gm, server_of
from highdie.web.hosting.addresses import see_other
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.seating import named_seat, player_seat


class NewName(Record, frozen=True, kw_only=True):
    name: Name


async def name_in(request: AnyRequest) -> str:
    return convert(dict(await request.form()), NewName).name


@post("/t/{id:str}/rename")
async def rename_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await need_gm(request, id)
    await server_of(request).rename(id, await name_in(request))
    return see_other(f"/t/{id}/settings")


@post("/t/{id:str}/seats/{seat:str}/rename")
async def rename_seat(request: AnyRequest, id: FromPath[str], seat: FromPath[str]) -> Redirect:
    room, _ = await need_gm(request, id)
    player, name = player_seat(room, seat), await name_in(request)
    await room.rearrange(lambda: server_of(request).seats.rename(id, named_seat(room, player.id, name)))
    return see_other(f"/t/{id}/table#seats")


ROUTES = [rename_table, rename_seat]
