"""Does a server's background work, which is to look after a SQLite file or to follow the other processes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from highdie.engine.errors import HighdieError
from highdie.engine.words import msg
from highdie.moved.arguments import renamed_argument
from highdie.store import database, pubsub
from highdie.store.backups import Backups
from highdie.store.damage import Damaged, OpenFile
from highdie.web.hosting.room import Room
from highdie.web.hosting.server_state import ServerState
from highdie.web.hosting.troubles import Trouble

BACKUP_SECONDS = 60 * 60
LOOK_SECONDS = 1.0


@renamed_argument("house", "server")
async def maintain(server: ServerState, begun: Callable[[], object] = lambda: None) -> None:
    """Runs the background tasks. It calls `begun` once it knows whether the database and its notifications work."""
    async with asyncio.TaskGroup() as tasks:
        if pubsub.is_shared(server.database):
            await _follow_other_processes(server, tasks, begun)
        if (backups := database.backups_of(server.database)) and (file := database.file_of(server.database)):
            if file.damage_seen:
                await _report_damage(server, backups, file)
            tasks.create_task(_back_up(server, backups, file))
            tasks.create_task(_watch(server, backups, file))
        begun()


async def _back_up(server: ServerState, backups: Backups, file: OpenFile) -> None:
    def rotate() -> None:
        # The hours without play make no backup, and so would find no damage.
        backups.format_of(file.path)
        backups.rotate(max((each.played for each in server.tables.listings()), default=0))

    while True:
        restore = backups.last_restore()
        try:
            if not file.gone:
                await asyncio.to_thread(rotate)
                server.troubles.clear(Trouble.BACKUPS)
        except Damaged:
            # A restore during the check has taken the damage away.
            file.damage_seen |= restore == backups.last_restore()
        except (HighdieError, SQLAlchemyError, OSError) as error:
            text = msg("The last automatic backup failed. {reason}", reason=database.reason_for(error))
            server.troubles.report(Trouble.BACKUPS, text)
        await asyncio.sleep(BACKUP_SECONDS)


async def _watch(server: ServerState, backups: Backups, file: OpenFile) -> None:
    """Notices a restore by another process, damage that a request or a backup has met, and a file that has gone."""
    rescued = False
    while True:
        server.follow_restore()
        if file.damage_seen and Trouble.DAMAGE not in server.troubles:
            await _report_damage(server, backups, file)
        if not file.gone:
            rescued = False
            server.troubles.clear(Trouble.GONE)
        elif not rescued:
            rescued = await _rescue(server, file)
        await asyncio.sleep(LOOK_SECONDS)


async def _report_damage(server: ServerState, backups: Backups, file: OpenFile) -> None:
    if backup := await asyncio.to_thread(backups.newest_sound):
        text = msg(
            "The database is damaged, so no more backups are made or removed. The newest sound one is from {time}. "
            "Go back to it on the host's page.",
            time=f"{backup.made.astimezone():%Y-%m-%d %H:%M}",
        )
    else:
        text = msg(
            "The database is damaged, and has no sound backup. Export each table that opens, or upload a backup."
        )
    if file.damage_seen:  # A restore may have come meanwhile.
        server.troubles.report(Trouble.DAMAGE, text)


async def _rescue(server: ServerState, file: OpenFile) -> bool:
    """Backs up a file that has gone, and reports the trouble. It gives False if another try may work."""
    try:
        await asyncio.to_thread(database.rescue, server.database)
    except (HighdieError, SQLAlchemyError) as error:
        text = msg(
            "{file} was moved or removed, so moves are refused. Put it back before you stop highdie. {reason}",
            file=str(file.path),
            reason=database.reason_for(error),
        )
        server.troubles.report(Trouble.GONE, text)
        return isinstance(error, Damaged)
    text = msg(
        "{file} was moved or removed, so moves are refused. Every table was rescued into a backup. Go back to it.",
        file=str(file.path),
    )
    server.troubles.report(Trouble.GONE, text)
    return True


async def _follow_other_processes(server: ServerState, tasks: asyncio.TaskGroup, begun: Callable[[], object]) -> None:
    def heard(table: str | None) -> None:
        for room in server.open_rooms(table):
            tasks.create_task(_catch_up(room))

    def report(failure: str | None) -> None:
        if failure:
            text = msg(
                "This server does not hear of moves made on another, so pages follow them late: {reason}.",
                reason=failure,
            )
            server.troubles.report(Trouble.NOT_LISTENING, text)
        else:
            server.troubles.clear(Trouble.NOT_LISTENING)
        begun()

    tasks.create_task(pubsub.follow(server.database, heard, report))
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if Trouble.NOT_LISTENING in server.troubles:
            for room in server.open_rooms():
                if room.listeners:
                    await _catch_up(room)


async def _catch_up(room: Room) -> None:
    # If the database has gone, its return is news of everything.
    with suppress(SQLAlchemyError):
        await room.catch_up()
