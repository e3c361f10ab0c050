"""Opens the table that a command works on: one that is stored, or one made from files."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from highdie import catalog
from highdie.engine.errors import Malformed, unknown
from highdie.engine.runtime.ledger import Turn
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.importing import FilesByFormat, plan_import
from highdie.exchange.table_file import WholeTable, table_among

if TYPE_CHECKING:
    from sqlalchemy import Engine


def as_table(files: list[File]) -> tuple[WholeTable, dict[str, object] | None]:
    """Gives the table that the files hold, or else a new one with them imported, and the report of that."""
    if whole := table_among(files):
        return whole, None
    found = FilesByFormat(files)
    seat = GM_SEAT._replace(name=catalog.game_named(found.game).gm)
    stem = Path(files[0].archive or files[0].name).resolve().stem
    name = stem.encode(errors="replace").decode().strip()[:60] or "Imported"
    whole, _, report = played(found, WholeTable(name, found.game, catalog.new_state(found.game), seats=[seat]))
    return whole, report


def played(files: FilesByFormat, table: WholeTable) -> tuple[WholeTable, Turn, dict[str, object]]:
    ledger, gm = table.ledger(), next(seat for seat in table.seats if seat.is_gm)
    plan = plan_import(files, ledger, gm)
    turn = ledger.propose(plan.step(), gm, time.time())
    report = plan.report.view(SeatView(ledger.play(gm)).wording)
    pictures = list({each.id: each for each in (*table.pictures, *plan.pictures)}.values())
    return table._replace(state=turn.state, log=[*table.log, turn.entry], pictures=pictures), turn, report


def stored(database: "Engine", wanted: str) -> tuple[str, WholeTable]:
    from highdie.store.pictures import Pictures
    from highdie.store.seats import Seats
    from highdie.store.tables import Tables

    tables = Tables(database)
    listings = [each for each in tables.listings() if not each.deleted]
    found = [each.id for each in listings if wanted.casefold() in (each.id, each.name.casefold())]
    if len(found) > 1:
        raise Malformed(msg("Several tables have that name. Give one of these ids: {ids}.", ids=tuple(found)))
    if not found or not (saved := tables.open(found[0])):
        raise unknown(msg("table"), wanted, [each.name for each in listings])
    id, name, game = saved.listing[:3]
    log = [*tables.newest_first(id, saved.listing.seq + 1)][::-1]
    pictures = [*filter(None, map(Pictures(database, id).get, pictures_in(saved.state)))]
    return id, WholeTable(name, game, saved.state, log, list(Seats(database).at(id).values()), pictures)
