"""Serves the imports of files and of whole tables, and every export."""

import asyncio
import re
import unicodedata
from urllib.parse import quote

from litestar import MediaType, get, post
from litestar.datastructures import UploadFile
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect, Stream

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import GM_SEAT
from highdie.engine.text.language import decimal
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.words import msg
from highdie.exchange import exporting
from highdie.exchange.files import File
from highdie.exchange.importing import FilesByFormat, plan_import
from highdie.exchange.intake import PRIVATE_PACK
from highdie.exchange.table_file import open_table
from highdie.exchange.unpacking import mapped_table, upload_limit
from highdie.store.pictures import Pictures
from highdie.web.hosting.access import is_host, need_host, need_player, need_seat, server_of
from highdie.web.hosting.organisers import need_table_maker
from highdie.web.routes.bodies import AnyRequest, Moved
from highdie.web.routes.join import sit
from highdie.web.routes.uploads import form_files, received
from highdie.web.screens.screen import Screen

_UPLOAD_BYTES = limits.FILE_BYTES + limits.REQUEST_BYTES
"""This leaves room for the form round the files."""
_TITLE = 60


@post("/t/{id:str}/import/preview", media_type=MediaType.HTML, status_code=200, request_max_body_size=None)
async def preview_import(request: AnyRequest, id: FromPath[str]) -> str:
    at = await need_player(request, id)
    async with received(request, upload_limit(at.seat)) as upload:
        files = await asyncio.to_thread(FilesByFormat, upload.files)
        plan = await asyncio.to_thread(plan_import, files, at.room.ledger, at.seat, preview=True)
    screen, keepable = Screen(at, request), bool(plan.pack) and is_host(request)
    return await at.room.reader.run(
        lambda: screen.fragment("import_preview.html", report=plan.report.view(screen.wording), keepable=keepable)
    )


@post("/t/{id:str}/import", status_code=200, request_max_body_size=None)
async def make_import(request: AnyRequest, id: FromPath[str]) -> Moved:
    room, seat = await need_player(request, id)
    pictures = Pictures(server_of(request).database, room.id)

    def step(ledger: Ledger) -> object:
        plan = plan_import(files, ledger, seat)
        needed = pictures_in(ledger.state) | {each.id for each in plan.pictures}
        for each in plan.pictures:
            pictures.add(each, seat, needed, ledger.seq)
        return plan.step()

    async with received(request, upload_limit(seat)) as upload:
        if keep := upload.fields.get("keep") == "true":
            need_host(request)
        files = await asyncio.to_thread(FilesByFormat, upload.files)
        if files.picture_files:
            # This converts the pictures, which is slow, before the table has to wait for the move.
            await asyncio.to_thread(plan_import, files, room.ledger, seat)
        entry = await room.move_worked_out(step, seat)
    if keep and PRIVATE_PACK.id in room.ledger.state.own_packs:
        await server_of(request).keep_imports(room)
    return Moved(seq=entry.seq, result=entry.result(seat))


@post("/tables/import", request_max_body_size=None)
async def import_table(request: AnyRequest) -> Redirect:
    """Makes a table from an export. The host's upload goes to disk and, like an export, has no limit on its size."""
    organiser = await need_table_maker(request)
    if organiser.link and not 0 < (request.content_length or 0) <= _UPLOAD_BYTES:
        text = msg("A GM's link imports at most {most} bytes. Ask the host to.", most=decimal(limits.FILE_BYTES))
        raise Malformed(text)
    server, uploads = server_of(request), await form_files(request, limits.FILE_BYTES)
    mapped = await asyncio.to_thread(mapped_table, _name_of(uploads[0]), uploads[0].file) if len(uploads) == 1 else None
    files = [mapped] if mapped else await _read(uploads)
    table = await asyncio.to_thread(open_table, files)
    if table is None:
        await asyncio.to_thread(FilesByFormat, files)
        raise Malformed(msg("That is not a whole table. Open a table, and import it there."))
    listing = await asyncio.to_thread(server.tables.create, *table)
    return await sit(request, await organiser.adopt(await server.room(listing.id)), GM_SEAT.id, "table")


@get("/t/{id:str}/export/{to:str}")
async def download(
    request: AnyRequest, id: FromPath[str], to: FromPath[str], sheet: FromQuery[str | None] = None
) -> Stream:
    room, seat = await need_seat(request, id)
    play, seats, log = room.ledger.play(seat), list(room.seats.values()), room.log
    pictures = Pictures(server_of(request).database, room.id).get
    made = await room.reader.run(lambda: exporting.download(play, room.listing.name, seats, log, to, sheet, pictures))
    headers = {"Content-Disposition": attachment(made.title, made.suffix)}
    media_type = "text/markdown" if to == exporting.JOURNAL else "application/json"
    return Stream(room.reader.stream(made.pieces), media_type=media_type, headers=headers)


def attachment(title: str, suffix: str) -> str:
    """Gives a download's header by RFC 6266, with its name in its own script and in plain ASCII."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in title[:_TITLE])
    name = "-".join("".join(kept).split()) or "highdie"
    plain = re.sub(r"[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", name)).strip("-") or "highdie"
    return f"attachment; filename=\"{plain}{suffix}\"; filename*=UTF-8''{quote(name + suffix)}"


async def _read(uploads: list[UploadFile]) -> list[File]:
    """Reads the uploads, but no more of them than it takes to refuse them for their size."""
    files, room = [], limits.FILE_BYTES + 1
    for each in uploads:
        files.append(File(_name_of(each), await each.read(room)))
        room -= len(files[-1].data)
    return files


def _name_of(upload: UploadFile) -> str:
    return upload.filename[: limits.NAME]


ROUTES = [preview_import, make_import, import_table, download]
