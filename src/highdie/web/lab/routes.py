"""Serves `/lab`, whose settings are all in the address. Only a script is posted."""

import asyncio
from collections.abc import AsyncIterator, Callable
from copy import copy
from functools import partial
from typing import NoReturn

from litestar import MediaType, Response, get, post
from litestar.exceptions import ClientException, HTTPException, NotAuthorizedException
from litestar.response import Stream
from msgspec import json

from highdie.engine.data.parsing import convert
from highdie.engine.errors import HighdieError
from highdie.engine.schema import Record
from highdie.engine.words import counted, msg, said
from highdie.web.hosting.access import is_host, limit_rate, need_host, need_player, server_of
from highdie.web.hosting.organisers import belongs_here
from highdie.web.lab.campaigns import SECTION, Progress
from highdie.web.lab.job_queue import JobQueue
from highdie.web.lab.page import LabPage, Visit
from highdie.web.lab.scripting import Script, run
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.live import first_of
from highdie.web.screens.templating import render_plain

PARTS = {
    "best": "lab/best_play.html",
    "forecast": "lab/forecasts.html",
    "compare": "lab/comparisons.html",
    SECTION: "lab/campaigns.html",
    "script": "lab/script.html",
}
"""With `part` set to the id of one of these sections, only that one is drawn. No other `part` runs a simulation."""


class Posted(Record, frozen=True, kw_only=True):
    source: str


@get("/lab")
async def lab(request: AnyRequest) -> Response[str] | Stream:
    return await _draw(request, None)


@post("/lab", status_code=200)
async def lab_script(request: AnyRequest) -> Response[str] | Stream:
    need_host(request)
    return await _draw(request, convert(dict(await request.form()), Posted).source)


async def _draw(request: AnyRequest, source: str | None) -> Response[str] | Stream:
    query, host, visit = dict(request.query_params), is_host(request), None
    part = query.pop("part", "")
    if table := query.get("table"):
        room, seat = await need_player(request, table)
        visit = Visit(room.id, room.listing.name, room.shown(seat), copy(room.ledger))
    elif not host:
        limit_rate(request, server_of(request).asking)
        if server_of(request).tunnel.sharing and not await belongs_here(request):
            raise NotAuthorizedException(
                said(msg("While this server is on the internet, the Lab needs a seat at one of its tables."))
            )

    def draw(progress: Progress | None = None) -> str:
        page, script = LabPage(query, visit), Script() if source is None else run(source)
        template, simulating = PARTS.get(part, "lab/page.html"), part in ("", SECTION)
        return render_plain(template, lab=page, host=host, script=script, simulating=simulating, progress=progress)

    seated, state = host or bool(visit), request.app.state
    if part == SECTION:
        return Stream(_with_progress(state.campaign_queue, draw, seated), media_type="application/x-ndjson")
    queue: JobQueue = state.lab_queue
    return Response(await first_of(queue.work(draw, seated=seated), _leaving(request)), media_type=MediaType.HTML)


async def _with_progress(queue: JobQueue, draw: Callable[[Progress], str], seated: bool) -> AsyncIterator[bytes]:
    """Gives a line of JSON each time that more runs are done, and then one with the section or with a problem.

    A simulation has a queue of its own, so that the other sections answer while it runs.
    """
    loop, news = asyncio.get_running_loop(), asyncio.Queue[dict[str, object] | None]()

    def progress(done: int, runs: int) -> None:
        words = said(counted("{done} of {n} run", "{done} of {n} runs", runs, done=done))
        loop.call_soon_threadsafe(news.put_nowait, {"done": done, "runs": runs, "words": words})

    work = asyncio.create_task(queue.work(partial(draw, progress), seated=seated))
    work.add_done_callback(lambda _: news.put_nowait(None))
    try:
        while told := await news.get():
            yield json.encode(told) + b"\n"
        yield json.encode({"html": work.result()}) + b"\n"
    except (HighdieError, HTTPException) as error:
        yield json.encode({"problem": error.detail if isinstance(error, HTTPException) else str(error)}) + b"\n"
    finally:
        work.cancel()


async def _leaving(request: AnyRequest) -> NoReturn:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise ClientException


ROUTES = [lab, lab_script]
