"""What a server does in the background: backups of a SQLite file, or following the other processes' news."""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from highdie.engine.errors import HighdieError
from highdie.store import news
from highdie.store.backups import Backups
from highdie.store.database import backups_of
from highdie.web.hosting.house import House
from highdie.web.hosting.room import Room

BACKUP_SECONDS = 60 * 60


async def keep_up(house: House) -> None:
    if backups := backups_of(house.database):
        await _back_up(house, backups)
    elif news.is_shared(house.database):
        async with asyncio.TaskGroup() as tasks:

            def heard(table: str | None) -> None:
                for room in house.open_rooms(table):
                    tasks.create_task(_catch_up(room))

            await news.follow(house.database, heard)


async def _back_up(house: House, backups: Backups) -> None:
    def rotate() -> None:
        backups.rotate(max((each.played for each in house.tables.listings()), default=0))

    while True:
        try:
            await asyncio.to_thread(rotate)
        except (HighdieError, SQLAlchemyError, OSError) as error:
            logging.getLogger("uvicorn.error").warning("No backup was made: %s", error)
        await asyncio.sleep(BACKUP_SECONDS)


async def _catch_up(room: Room) -> None:
    # If the database has gone, its return is news of everything.
    with suppress(SQLAlchemyError):
        await room.catch_up()
