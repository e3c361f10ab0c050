"""The host's page: deleting tables and bringing them back, and backups."""

import asyncio
from pathlib import Path

from litestar import MediaType, Router, get, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.response import File, Redirect

from highdie.engine.words import msg, said
from highdie.store import database
from highdie.store.backups import Reason
from highdie.web.hosting.access import host_only, house_of
from highdie.web.hosting.addresses import see_other
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.templating import render_plain


@get("/", media_type=MediaType.HTML, sync_to_thread=True)
def keeping_page(request: AnyRequest) -> str:
    house = house_of(request)
    backups = database.backups_of(house.database)
    return render_plain(
        "keeping.html", tables=house.tables.listings(), backups=backups and backups.listed(), kept=backups
    )


@post("/tables/{id:str}/delete")
async def delete_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await house_of(request).set_deleted(id, True)
    return see_other("/keeping")


@post("/tables/{id:str}/bring-back")
async def bring_back_table(request: AnyRequest, id: FromPath[str]) -> Redirect:
    await house_of(request).set_deleted(id, False)
    return see_other("/keeping")


@post("/backups", sync_to_thread=True)
def back_up(request: AnyRequest) -> Redirect:
    database.need_backups(house_of(request).database).make(Reason.BY_HAND)
    return see_other("/keeping")


@get("/backups/{name:str}", sync_to_thread=True)
def download_backup(request: AnyRequest, name: FromPath[str]) -> File:
    return File(_backup(request, name), filename=name, media_type="application/vnd.sqlite3")


@post("/backups/{name:str}/restore")
async def restore_backup(request: AnyRequest, name: FromPath[str]) -> Redirect:
    house = house_of(request)
    await asyncio.to_thread(database.restore, house.database, _backup(request, name))
    house.close_rooms()
    return see_other("/keeping")


def _backup(request: AnyRequest, name: str) -> Path:
    for backup in database.need_backups(house_of(request).database).listed():
        if backup.file.name == name:
            return backup.file
    raise NotFoundException(said(msg("There is no such backup.")))


router = Router(
    "/keeping",
    route_handlers=[keeping_page, delete_table, bring_back_table, back_up, download_backup, restore_backup],
    guards=[host_only],
)
