"""Adds or updates many factions at once, from a pasted list."""

from highdie.engine import limits
from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed
from highdie.engine.moves import GM, move
from highdie.engine.schema import Name, Record, Text
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.modules.factions.factions import NewFaction, add_faction, write_faction
from highdie.games.blades.modules.factions.pasting import pasted_factions
from highdie.games.blades.modules.factions.reading import HOLDS as HOLDS
from highdie.games.blades.modules.factions.reading import STATUSES as STATUSES
from highdie.games.blades.modules.factions.reading import TIERS as TIERS
from highdie.games.blades.modules.factions.reading import FactionRow
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import BLADES_CLOCK

_COLUMNS = ("tier", "hold", "category", "status", "notes")


class AddedMany(Record, frozen=True, kw_only=True):
    ids: tuple[str, ...]


class _Named(Record, frozen=True):
    goal: Name


@move(by=GM)
def add_factions(play: Play, lines: Text, open_goals: bool = False, update: bool = False) -> AddedMany:
    """Adds a faction for each line: its name, then any of tier, hold, category and status, and goals with clocks.

    Under a row of headings, the columns can be in any order. The goals are secret unless they are `open_goals`.
    With `update`, a faction that is already here takes what its line says, and keeps the rest.
    """
    rows = list(pasted_factions(lines, _on_line))
    if not 0 < len(rows) <= limits.BATCH:
        raise Malformed(msg("List from 1 to {limit} factions at a time, one to a line.", limit=limits.BATCH))
    here = {sheet.name.casefold(): id for id, sheet in FACTION.all(play).items()} if update else {}
    ids = tuple(_write(play, row, here.get(str(row.fields["name"]).casefold()), open_goals) for row in rows)
    if set(ids).isdisjoint(here.values()):
        play.tell(counted("{n} new faction", "{n} new factions", len(ids)))
    else:
        play.tell(counted("{n} faction is written in", "{n} factions are written in", len(ids)))
    play.remark(msg("{names}", names=tuple(play.name("factions", id) for id in ids)))
    return AddedMany(ids=ids)


def _write(play: Play, row: FactionRow, id: str | None, open_goals: bool) -> str:
    # A column that we do not know may hold the GM's plans, so it goes where players cannot read it.
    secrets = [str(row.fields.get("secret_notes", "")), *(f"{heading}: {cell}" for heading, cell in row.others)]
    kept = FACTION(play, id).secret_notes if id else ""
    secret_notes = "\n".join(filter(None, [kept, *(each for each in secrets if each not in kept)]))
    standing = {name: getattr(FACTION(play, id), name) for name in _COLUMNS} if id else {}
    try:
        new = parse(standing | row.fields | {"secret_notes": secret_notes}, NewFaction)
        for goal in row.goals:
            parse({"goal": goal.name}, _Named)
    except Malformed as error:
        raise _on_line(error.message, row.line) from None
    if id:
        write_faction(play, id, new)
    else:
        id = add_faction(play, new).id
    clocks = {clock.name.casefold(): each for each, clock in play.state.clocks.items() if clock.faction == id}
    for goal in row.goals:
        name = goal.name or new.name
        clock = clocks.get(name.casefold())
        clock = clock or BLADES_CLOCK.new(play).set(name=name, faction=id, aside=True, secret=not open_goals).id
        BLADES_CLOCK.at(play, clock).set(size=goal.size, filled=goal.filled)
    return id


def _on_line(problem: Word, line: int) -> Malformed:
    return Malformed(msg("Line {number}: {problem}", number=line, problem=problem))
