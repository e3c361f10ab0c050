"""Many factions at once, from a pasted list."""

from itertools import islice

from highdie.engine import limits
from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed
from highdie.engine.moves import GM, move
from highdie.engine.schema import Name, Record, Text
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.modules.factions.factions import NewFaction, add_faction
from highdie.games.blades.modules.factions.reading import HOLDS as HOLDS
from highdie.games.blades.modules.factions.reading import STATUSES as STATUSES
from highdie.games.blades.modules.factions.reading import TIERS as TIERS
from highdie.games.blades.modules.factions.reading import Row, read_factions
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import BLADES_CLOCK


class AddedMany(Record, frozen=True, kw_only=True):
    ids: tuple[str, ...]


class _Named(Record, frozen=True):
    goal: Name


@move(by=GM)
def add_factions(play: Play, lines: Text, open_goals: bool = False) -> AddedMany:
    """Adds a faction for each line: its name, then any of tier, hold, category and status, and goals with clocks.

    Under a row of headings, the columns can be in any order. The goals are secret unless they are `open_goals`.
    """
    rows = list(islice(read_factions(lines, _on_line), limits.BATCH + 1))
    if not 0 < len(rows) <= limits.BATCH:
        raise Malformed(msg("List from 1 to {limit} factions at a time, one to a line.", limit=limits.BATCH))
    ids = tuple(_add(play, row, open_goals) for row in rows)
    play.tell(counted("{n} new faction", "{n} new factions", len(ids)))
    play.remark(msg("{names}", names=tuple(play.name("factions", id) for id in ids)))
    return AddedMany(ids=ids)


def _add(play: Play, row: Row, open_goals: bool) -> str:
    # A column that we do not know may hold the GM's plans, so it goes where players cannot read it.
    secrets = [str(row.fields.get("secret_notes", "")), *(f"{heading}: {cell}" for heading, cell in row.others)]
    try:
        new = parse(row.fields | {"secret_notes": "\n".join(filter(None, secrets))}, NewFaction)
        for goal in row.goals:
            parse({"goal": goal.name}, _Named)
    except Malformed as error:
        raise _on_line(error.message, row.line) from None
    id = add_faction(play, new).id
    for goal in row.goals:
        clock = BLADES_CLOCK.new(play).set(name=goal.name or new.name, size=goal.size, filled=goal.filled)
        clock.set(faction=id, aside=True, secret=not open_goals)
    return id


def _on_line(problem: Word, line: int) -> Malformed:
    return Malformed(msg("Line {number}: {problem}", number=line, problem=problem))
