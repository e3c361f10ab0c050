"""`/lab`. Its settings are all in the address; only a script is posted."""

import asyncio
from collections.abc import Callable
from copy import copy

from litestar import MediaType, get, post
from litestar.exceptions import TooManyRequestsException

from highdie.engine.parsing import convert
from highdie.engine.schema import Record
from highdie.engine.words import msg, said
from highdie.web.hosting.access import house_of, is_host, need_host, playing, slow_down
from highdie.web.lab.page import LabPage, Visit
from highdie.web.lab.scripting import Script, run
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.templating import render_plain

IN_LINE = 16


class Line:
    """Works out one page at a time, in a thread, so that the tables keep their turn."""

    def __init__(self) -> None:
        self._free = asyncio.Lock()
        self._length = 0

    async def work(self, job: Callable[[], str]) -> str:
        if self._length >= IN_LINE:
            raise TooManyRequestsException(
                said(msg("The lab is busy. Try again in a moment.")), headers={"Retry-After": "5"}
            )
        self._length += 1
        try:
            async with self._free:
                return await asyncio.to_thread(job)
        finally:
            self._length -= 1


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
    slow_down(request, house_of(request).asking)
    query, host, visit = dict(request.query_params), is_host(request), None
    if table := query.get("table"):
        room, seat = await playing(request, table)
        visit = Visit(room.id, room.listing.name, room.shown(seat), copy(room.ledger))

    def draw() -> str:
        page = LabPage(query, visit)
        return render_plain("lab/page.html", lab=page, host=host, script=Script() if source is None else run(source))

    line: Line = request.app.state.lab_line
    return await line.work(draw)


ROUTES = [lab, lab_script]
