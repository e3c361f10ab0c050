"""`/lab`. Its settings are all in the address; only a script is posted."""

from copy import copy
from typing import NoReturn

from litestar import MediaType, get, post
from litestar.exceptions import ClientException, NotAuthorizedException

from highdie.engine.data.parsing import convert
from highdie.engine.schema import Record
from highdie.engine.words import msg, said
from highdie.web.hosting.access import is_host, need_host, playing, server_of, slow_down
from highdie.web.hosting.organisers import belongs_here
from highdie.web.lab.line import Line as Line
from highdie.web.lab.page import LabPage, Visit
from highdie.web.lab.scripting import Script, run
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.live import first_of
from highdie.web.screens.templating import render_plain


class Posted(Record, frozen=True, kw_only=True):
    source: str


@get("/lab", media_type=MediaType.HTML)
async def lab(request: AnyRequest) -> str:
    return await _draw(request, None)


@post("/lab", media_type=MediaType.HTML, status_code=200)
async def lab_script(request: AnyRequest) -> str:
    need_host(request)
    return await _draw(request, convert(dict(await request.form()), Posted).source)


async def _draw(request: AnyRequest, source: str | None) -> str:
    query, host, visit = dict(request.query_params), is_host(request), None
    if table := query.get("table"):
        room, seat = await playing(request, table)
        visit = Visit(room.id, room.listing.name, room.shown(seat), copy(room.ledger))
    elif not host:
        slow_down(request, server_of(request).asking)
        if server_of(request).tunnel.sharing and not await belongs_here(request):
            raise NotAuthorizedException(
                said(msg("While this server is on the internet, the Lab needs a seat at one of its tables."))
            )

    def draw() -> str:
        page = LabPage(query, visit)
        return render_plain("lab/page.html", lab=page, host=host, script=Script() if source is None else run(source))

    line: Line = request.app.state.lab_line
    return await first_of(line.work(draw, seated=host or bool(visit)), _leaving(request))


async def _leaving(request: AnyRequest) -> NoReturn:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise ClientException


ROUTES = [lab, lab_script]
