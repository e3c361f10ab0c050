"""Serves the host's page, which manages tables, kept imports and backups."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from litestar import MediaType, Router, get, post
from litestar.datastructures import UploadFile
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.response import File, Redirect
from sqlalchemy.exc import OperationalError

from highdie import catalog
from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.words import msg, said
from highdie.exchange.host_imports import entry_count, names_leading
from highdie.store import database
from highdie.store.backups import Backups, Reason
from highdie.store.damage import Damaged, explained
from highdie.web.hosting.access import host_only, server_of
from highdie.web.hosting.addresses import see_other
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.home import troubles_of
from highdie.web.routes.renaming import name_in
from highdie.web.routes.uploads import broken_upload, form_files
from highdie.web.screens.templating import render_plain

BACKUP_BYTES = 4_000_000_000


@get("/", media_type=MediaType.HTML, sync_to_thread=True)
def admin_page(request: AnyRequest) -> str:
    """Draws the host's page, even without a database. The query names the backups that the last request was about."""
    server = server_of(request)
    kept = database.backups_of(server.database)
    backups = {each.file.name: each for each in kept.listed()} if kept else {}
    try:
        tables, imports = server.tables.listings(), server.imports.by_game()
    except OperationalError:
        tables, imports = None, {}
    need_restore = server.troubles.need_restore or tables is None
    set_aside = [each for each in kept.set_aside() if each.name == request.query_params.get("before")] if kept else []
    return render_plain(
        "admin.html",
        tables=tables,
        imports={game: (names_leading(pack), entry_count(pack)) for game, pack in imports.items()},
        backups=backups.values(),
        kept=kept,
        troubles=troubles_of(server),
        need_restore=need_restore,
        way_back=kept.newest_sound() if kept and need_restore else None,
        told={what: backups.get(name) for what, name in request.query_params.items()},
        set_aside=str(set_aside[0]) if set_aside else None,
    )


@post("/tables/{id:str}/rename")
async def rename_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await server_of(request).rename(id, await name_in(request))
    return see_other("/keeping")


@post("/tables/{id:str}/delete")
async def delete_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await server_of(request).set_deleted(id, True)
    return see_other("/keeping")


@post("/tables/{id:str}/bring-back")
async def bring_back_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await server_of(request).set_deleted(id, False)
    return see_other("/keeping")


@post("/imports/{game:str}/remove", sync_to_thread=True)
def remove_imports(request: AnyRequest, game: FromPath[str]) -> Redirect:
    server_of(request).imports.put(catalog.game_named(game).id, None)
    return see_other("/keeping#imports")


@post("/backups", sync_to_thread=True)
def back_up(request: AnyRequest) -> Redirect:
    engine = server_of(request).database
    try:
        return _telling(made=database.need_backups(engine).make(Reason.BY_HAND))
    except Damaged:
        if file := database.file_of(engine):
            file.damage_seen = True
        raise


@post("/uploads", request_max_body_size=BACKUP_BYTES)
async def upload_backup(request: AnyRequest) -> Redirect:
    backups = database.need_backups(server_of(request).database)
    if not (uploads := await form_files(request, BACKUP_BYTES)):
        raise broken_upload()
    return _telling(uploaded=await asyncio.to_thread(_take_in, backups, uploads[0]))


def _take_in(backups: Backups, upload: UploadFile) -> Path:
    with TemporaryDirectory() as folder:
        file = Path(folder) / "upload"
        with explained(file), file.open("wb") as copy:
            shutil.copyfileobj(upload.file, copy)
        try:
            database.check_format(backups.format_of(file))
        except Damaged:
            text = msg(
                "“{name}” is damaged, or is no highdie backup. A table's exported file is imported on the home page.",
                name=upload.filename[: limits.NAME],
            )
            raise Malformed(text) from None
        return backups.take_in(file)


@get("/backups/{name:str}", sync_to_thread=True)
def download_backup(request: AnyRequest, name: FromPath[str]) -> File:
    return File(_backup(request, name), filename=name, media_type="application/vnd.sqlite3")


@post("/backups/{name:str}/restore")
async def restore_backup(request: AnyRequest, name: FromPath[str]) -> Redirect:
    server, backup = server_of(request), _backup(request, name)
    before = await asyncio.to_thread(database.restore, server.database, backup)
    server.follow_restore()
    return _telling(restored=backup, before=before)


def _telling(**files: Path) -> Redirect:
    return see_other(f"/keeping?{urlencode({what: file.name for what, file in files.items()})}")


def _backup(request: AnyRequest, name: str) -> Path:
    for backup in database.need_backups(server_of(request).database).listed():
        if backup.file.name == name:
            return backup.file
    raise NotFoundException(said(msg("There is no such backup.")))


router = Router(
    "/keeping",
    route_handlers=[
        admin_page,
        rename_table,
        delete_table,
        bring_back_table,
        remove_imports,
        back_up,
        upload_backup,
        download_backup,
        restore_backup,
    ],
    guards=[host_only],
)
