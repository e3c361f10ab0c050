"""Uploads and downloads: importing files at a table, importing a whole table, and every export."""

import asyncio
import re
import unicodedata
from typing import Any
from urllib.parse import quote

from litestar import MediaType, Response, get, post
from litestar.datastructures import UploadFile
from litestar.exceptions import HTTPException
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg
from highdie.exchange.exporting import JOURNAL, Source, export
from highdie.exchange.files import File, unpacked
from highdie.exchange.importing import Sorted, read_parcel
from highdie.exchange.table_file import table_among
from highdie.web.hosting.access import house_of, need_host, playing, seated
from highdie.web.routes.arrivals import sit
from highdie.web.routes.bodies import AnyRequest, Moved
from highdie.web.screens.screen import Screen

_UPLOAD_BYTES = limits.FILE_BYTES + limits.REQUEST_BYTES
"""With room for the form round the files."""
_TITLE = 60


@post("/t/{id:str}/import/preview", media_type=MediaType.HTML, status_code=200, request_max_body_size=_UPLOAD_BYTES)
async def preview_import(request: AnyRequest, id: FromPath[str]) -> str:
    at = await playing(request, id)
    files = await asyncio.to_thread(Sorted, await _uploads(request))
    parcel = await asyncio.to_thread(read_parcel, files, at.room.ledger, at.seat)
    screen = Screen(at, request)
    return screen.fragment("import_preview.html", report=parcel.report.view(screen.wording))


@post("/t/{id:str}/import", status_code=200, request_max_body_size=_UPLOAD_BYTES)
async def make_import(request: AnyRequest, id: FromPath[str]) -> Moved:
    room, seat = await playing(request, id)
    files = await asyncio.to_thread(Sorted, await _uploads(request))
    entry = await room.move_worked_out(lambda ledger: read_parcel(files, ledger, seat).step(), seat)
    return Moved(seq=entry.seq, result=entry.result(seat))


@post("/tables/import", request_max_body_size=_UPLOAD_BYTES)
async def import_table(request: AnyRequest) -> Redirect:
    need_host(request)
    house, files = house_of(request), await _uploads(request)
    table = await asyncio.to_thread(lambda: table_among(unpacked(files)))
    if table is None:
        await asyncio.to_thread(Sorted, files)
        raise Malformed(msg("That is not a whole table. Open a table, and import it there."))
    listing = await asyncio.to_thread(house.tables.create, *table)
    return await sit(request, await house.room(listing.id), GM_SEAT.id, "table")


@get("/t/{id:str}/export/{to:str}")
async def download(
    request: AnyRequest, id: FromPath[str], to: FromPath[str], sheet: FromQuery[str | None] = None
) -> Response[Any]:
    room, seat = await seated(request, id)
    tables, play = house_of(request).tables, room.ledger.play(seat)
    source = Source(play, room.listing.name, room.seats.values(), lambda: [*tables.newest_first(id, play.seq)][::-1])
    made = await asyncio.to_thread(export, source, to, sheet)
    headers = {"Content-Disposition": attachment(made.title, made.suffix)}
    media_type = "text/markdown" if to == JOURNAL else "application/json"
    return Response(await asyncio.to_thread(made.encoded), media_type=media_type, headers=headers)


def attachment(title: str, suffix: str) -> str:
    """RFC 6266: the name in its own script, and a plain one for programs that know only ASCII."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in title[:_TITLE])
    name = "-".join("".join(kept).split()) or "highdie"
    plain = re.sub(r"[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", name)).strip("-") or "highdie"
    return f"attachment; filename=\"{plain}{suffix}\"; filename*=UTF-8''{quote(name + suffix)}"


async def _uploads(request: AnyRequest) -> list[File]:
    try:
        form = await request.form()
    except HTTPException as error:
        error.extra = {"limit": limits.FILE_BYTES}
        raise
    except ValueError:
        raise Malformed(msg("The upload is not a whole form with files. Try again.")) from None
    uploads = [each for _, each in form.multi_items() if isinstance(each, UploadFile)]
    return [File(each.filename[: limits.NAME], await each.read()) for each in uploads]


ROUTES = [preview_import, make_import, import_table, download]
