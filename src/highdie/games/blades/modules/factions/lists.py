"""Many factions at once, from a pasted list."""

import csv
from collections.abc import Iterator, Mapping

from highdie.engine import limits
from highdie.engine.data.parsing import parse
from highdie.engine.errors import HighdieError, Malformed
from highdie.engine.moves import GM, move
from highdie.engine.schema import Record, Text
from highdie.engine.words import Message, counted, msg
from highdie.games.blades.modules.factions.factions import NewFaction, add_faction
from highdie.games.blades.modules.factions.sheet import ALLIES, NUMERALS, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold

_COLUMNS = ("name", "tier", "hold", "category", "status")
TIERS = {written: tier for tier, numeral in enumerate(NUMERALS) for written in (str(tier), numeral.casefold())}
HOLDS = {written: hold for hold in Hold for written in (hold.value, hold[0])}
STATUSES = {written: status for status in range(WAR, ALLIES + 1) for written in (str(status), f"{status:+}")}
_CHOICES: tuple[tuple[str, Mapping[str, object], Message], ...] = (
    ("tier", TIERS, msg("a tier from 0 to VI")),
    ("hold", HOLDS, msg("a hold, weak or strong")),
    ("status", STATUSES, msg("a status from −3 to +3")),
)


class AddedMany(Record, frozen=True, kw_only=True):
    ids: tuple[str, ...]


@move(by=GM)
def add_factions(play: Play, lines: Text) -> AddedMany:
    """Adds a faction for each line: its name, then any of tier, hold, category and status, in that order.

    Commas divide a line, or tabs if it has any, as a spreadsheet's row does.
    """
    listed = list(_read_lines(lines))
    if not 0 < len(listed) <= limits.BATCH:
        raise Malformed(msg("List from 1 to {limit} factions at a time, one to a line.", limit=limits.BATCH))
    ids = tuple(add_faction(play, new).id for new in listed)
    names = tuple(play.name("factions", id) for id in ids)
    play.tell(counted("{n} new faction", "{n} new factions", len(ids)))
    play.remark(msg("{names}", names=names))
    return AddedMany(ids=ids)


def _read_lines(lines: str) -> Iterator[NewFaction]:
    for number, line in enumerate(lines.splitlines(), 1):
        try:
            if line.strip():
                yield _read_line(line)
        except HighdieError as error:
            raise Malformed(msg("Line {number}: {problem}", number=number, problem=error.message)) from None


def _read_line(line: str) -> NewFaction:
    cells = next(csv.reader([line], delimiter="\t" if "\t" in line else ",", skipinitialspace=True))
    if any(map(str.strip, cells[len(_COLUMNS) :])):
        raise Malformed(msg("There is more here than a name, tier, hold, category and status."))
    given: dict[str, object] = {name: cell.strip() for name, cell in zip(_COLUMNS, cells, strict=False) if cell.strip()}
    for column, meanings, what in _CHOICES:
        if column in given:
            written = str(given[column]).casefold().replace("−", "-")
            if written not in meanings:
                raise Malformed(msg("“{cell}” is not {what}.", cell=written[: limits.NAME], what=what))
            given[column] = meanings[written]
    return parse(given, NewFaction)
