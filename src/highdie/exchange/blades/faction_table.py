"""Reads a spreadsheet of factions that was saved as CSV."""

from collections.abc import Sequence

from highdie.engine.data.paths import Path
from highdie.engine.errors import Malformed
from highdie.engine.schema import Sheet, replace
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.names import slug
from highdie.games.blades.modules.factions.reading import FactionRow, head_of, read_factions, starts_with_a_faction
from highdie.games.blades.modules.factions.sheet import Faction
from highdie.games.blades.sheets.table import BladesClock

_HEAD_BYTES = 20_000


def recognises(file: File) -> bool:
    """Says whether a file is a table of factions. In a zip, a name and a description are not enough to tell."""
    # The headings are ASCII, so a file in another encoding is still known, and is then asked for as UTF-8.
    start = file.data[:_HEAD_BYTES].replace(b"\0", b"").decode("utf-8-sig", "replace")
    head = head_of(start)
    return (head.ranked or not file.archive) if head else not file.archive and starts_with_a_faction(start)


def read(files: Sequence[File], intake: Intake) -> None:
    for file in files:
        text = _text(file)
        if not (head := head_of(text)):
            problem = msg("the heading row is missing; put one above the factions, such as Name,Tier,Hold,Status")
            raise file.problem(problem, 1)
        lines: dict[Path, int] = {}
        for row in read_factions(text, file.problem):
            with file.blamed(row.line):
                owner = _take_in(intake, row)
            if lines.setdefault(owner, row.line) != row.line:
                name = intake.sheet(owner, Faction).name
                raise file.problem(msg("“{name}” is already on line {line}", name=name, line=lines[owner]), row.line)
        if not lines:
            raise file.problem(msg("there is no faction under the headings"), head.line)


def _text(file: File) -> str:
    try:
        return file.data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = file.data.count(b"\n", 0, error.start) + 1
        raise file.problem(msg("not UTF-8 text; in Excel, use Save As and choose “CSV UTF-8”"), line) from None


def _take_in(intake: Intake, row: FactionRow) -> Path:
    if not slug(name := str(row.fields["name"])):
        raise Malformed(msg("this row has no name"))
    owner = intake.named("factions", name) or intake.reserve("factions", name)
    intake.put(owner, replace(intake.sheet(owner, Sheet), **row.fields))
    # Goals, and a column that we do not know, may hold the GM's plans, so they go where players cannot read them.
    for heading, cell in row.others:
        intake.note(owner, heading, cell, secret=True)
    for goal in row.goals:
        place = intake.place("clocks", goal.name or name, faction=owner[1])
        clock = intake.sheet(place, BladesClock)
        if not clock.name:
            clock = replace(clock, name=goal.name or name, faction=owner[1], aside=True, secret=True)
        intake.put(place, replace(clock, size=goal.size, filled=goal.filled))
    return owner


FACTION_TABLE = Format(id="factions", name=msg("CSV of factions"), game="blades", recognises=recognises, read=read)
