"""A row of each table of 36 may be chosen, rolled or written in."""

from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Record
from highdie.engine.words import Term, msg
from highdie.games.black_light.content import RandomTable, TableRow
from highdie.games.black_light.dice import TableRoll
from highdie.games.black_light.play import Play


class Picked(Record, frozen=True, kw_only=True):
    entry: str
    """The id of a row, or the words that were written in."""


def rows(play: Play, table: RandomTable) -> dict[str, TableRow]:
    held: dict[str, TableRow] = getattr(play.content, table)
    return held


def chosen_or_rolled(play: Play, table: RandomTable, chosen: str) -> str:
    if chosen.strip():
        return chosen.strip()
    rolled = play.roll(TableRoll())
    for id, row in reversed(rows(play, table).items()):
        if row.roll == rolled:
            return id
    raise Refused(
        "no_row", msg("{table} has no row {roll}. Choose one instead.", table=Term("tables", table), roll=rolled)
    )


@move(by=ANYONE)
def roll_table(play: Play, table: RandomTable) -> Picked:
    """Rolls a black die and a light die on one of the tables, and changes nothing."""
    entry = chosen_or_rolled(play, table, "")
    play.tell(msg("The dice are rolled on {table}", table=Term("tables", table)), Term(table.value, entry))
    return Picked(entry=entry)
