"""Reads a list of factions, whether it was pasted or saved as CSV, with or without a row of headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from highdie.engine import limits
from highdie.engine.errors import Malformed, unknown
from highdie.engine.text.language import Language, readers_language
from highdie.engine.text.matching import folded
from highdie.engine.words import Message, Word, in_sense, msg
from highdie.games.blades.modules.factions.goal_cells import GoalColumn, ListedGoal, ends_in_clock, goals_in, is_clock
from highdie.games.blades.modules.factions.list_words import any_of, spellings
from highdie.games.blades.modules.factions.sheet import ALLIES, NUMERALS, WAR
from highdie.games.blades.sheets.vocabulary import Hold

TIERS = {written: tier for tier, numeral in enumerate(NUMERALS) for written in (str(tier), numeral.casefold())}
HOLDS = {written: hold for hold in Hold for written in (hold.value, hold[0])}
STATUSES = {written: status for status in range(WAR, ALLIES + 1) for written in (str(status), f"{status:+}")}
_CHOICES: dict[str, Mapping[str, object]] = {"tier": TIERS, "hold": HOLDS, "status": STATUSES}
_WANTED = {
    "tier": msg("a tier from 0 to VI"),
    "hold": msg("a hold, weak or strong"),
    "status": msg("a status from −3 to +3"),
}
HEADINGS = {
    "name": in_sense("typed as a heading", "name, faction, factions, faction name"),
    "tier": in_sense("typed as a heading", "tier"),
    "hold": in_sense("typed as a heading", "hold"),
    "status": in_sense("typed as a heading", "status, standing, faction status"),
    "category": in_sense("typed as a heading", "category, type"),
    "notes": in_sense("typed as a heading", "notes, note, description"),
    "secret_notes": in_sense("typed as a heading", "secret notes, GM notes, secret, secrets"),
    GoalColumn.GOAL: in_sense("typed as a heading", "goal, goals, faction goal"),
    GoalColumn.SIZE: in_sense(
        "typed as a heading", "clock, clocks, goal clock, faction clock, faction clocks, size, clock size, segments"
    ),
    GoalColumn.FILLED: in_sense("typed as a heading", "filled, progress, ticks"),
}
_HOLD_WORDS = {Hold.WEAK: in_sense("typed as a hold", "weak"), Hold.STRONG: in_sense("typed as a hold", "strong")}
_A_CLOCK, _A_FACTION = in_sense("typed in a heading", "clock"), in_sense("typed in a heading", "faction")
_DELIMITERS = ",;\t"
_TITLE_ROWS = 20
_QUOTED = r'(?<![^,;\t\n]) *"(?:[^"]|"")*"'
_RECORD = re.compile(rf"(?:{_QUOTED}|[^\n])+")
"""A line, with any line breaks in its quoted cells."""
_NO_FACTION = re.compile(r"```|sep=|# ")
"""Matches the start of a line that holds no faction: a chat's fence, a spreadsheet's hint or a comment."""

LineErrorMaker = Callable[[Word, int], Malformed]
"""Makes the error for a problem on a line."""


class FactionRow(NamedTuple):
    line: int
    fields: dict[str, object]
    """The fields of a faction's sheet that the row gives, its name among them."""
    goals: tuple[ListedGoal, ...]
    others: list[tuple[str, str]]
    """The heading and the text of each cell in a column that we do not know."""


class HeaderRow(NamedTuple):
    delimiter: str
    line: int
    headings: list[str]

    @property
    def fields(self) -> list[str | None]:
        """Gives each column's field. A column such as “Size” is a clock's only in a list that has goals."""
        fields = list(map(_field, self.headings))
        has_goals = GoalColumn.GOAL in fields or self._mention(_A_CLOCK)
        return [None if isinstance(each, GoalColumn) and not has_goals else each for each in fields]

    @property
    def ranked(self) -> bool:
        """Says whether the headings are ones that only a list of factions would have."""
        return any(each in _CHOICES for each in self.fields) or self._mention(_A_FACTION)

    def _mention(self, words: Message) -> bool:
        return any(folded(word) in folded(" ".join(self.headings)) for word in spellings(words))


def read_factions(text: str, blame: LineErrorMaker) -> Iterator[FactionRow]:
    """Gives a list's rows. Without headings, a line is a name, tier, hold, category and status, and then any goals."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\xa0", " ")
    head = head_of(text)
    for line, cells in _headed_rows(text, head, blame) if head else _bare_rows(text, blame):
        try:
            yield _headed_row(line, head, cells) if head else _bare_row(line, cells)
        except Malformed as error:
            raise blame(error.message, line) from None


def head_of(text: str) -> HeaderRow | None:
    """Gives the first row of headings. A title may stand above it."""
    for delimiter in _DELIMITERS:
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        with suppress(csv.Error):
            for cells in islice(rows, _TITLE_ROWS):
                if _are_headings(cells):
                    return HeaderRow(delimiter, rows.line_num, [cell.strip() for cell in cells])
    return None


def starts_with_a_faction(text: str) -> bool:
    """Says whether the first line is a name, a tier and a hold."""
    with suppress(csv.Error):
        cells = _cells(next(iter(text.strip().splitlines()), ""))
        return len(cells) > 2 and _normalized("tier", cells[1]) in TIERS and _normalized("hold", cells[2]) in HOLDS
    return False


def _field(heading: str) -> str | None:
    """Gives the field that a heading stands for. A goal's columns can be numbered, as in “Goal 2”."""
    letters, fields = _letters(heading[: limits.NAME]), _fields_in(readers_language())
    numbered = fields.get(re.sub(r"\d", "", letters))
    return numbered if isinstance(numbered, GoalColumn) else fields.get(letters)


@lru_cache(maxsize=8)
def _fields_in(_reader: Language) -> dict[str, str]:
    """Gives the field of each heading. An English one means the same to every reader."""
    own = {_letters(word): field for field, words in HEADINGS.items() for word in spellings(words)}
    return own | {_letters(word): field for field, words in HEADINGS.items() for word in words.text.split(",")}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


def _are_headings(cells: list[str]) -> bool:
    fields = set(map(_field, cells)) - {None}
    named = "name" in fields or len(fields & _CHOICES.keys()) > 1
    return named and len(fields) > 1 and not any("{" in cell for cell in cells)


def _heading(field: str) -> str:
    return spellings(HEADINGS[field])[0]


def _check_headings(head: HeaderRow) -> None:
    fields = head.fields
    single = [each for each in fields if each and not isinstance(each, GoalColumn)]
    if twice := next((each for each in single if single.count(each) > 1), None):
        raise Malformed(msg("two columns stand for “{field}”", field=_heading(twice)))
    missing = [word for name in _CHOICES if name not in fields for word in dict.fromkeys((_heading(name), name))]
    for heading, field in zip(head.headings, fields, strict=True):
        if not field and get_close_matches(heading[: limits.NAME].casefold(), missing, 1, 0.8):
            raise unknown(msg("column"), heading, missing)
    if "name" not in fields:
        raise Malformed(msg("no column is headed “Name” or “Faction”"))


def _headed_rows(text: str, head: HeaderRow, blame: LineErrorMaker) -> Iterator[tuple[int, list[str]]]:
    try:
        _check_headings(head)
    except Malformed as error:
        raise blame(error.message, head.line) from None
    lines = islice(io.StringIO(text, newline=None), head.line, None)
    rows, line = csv.reader(lines, delimiter=head.delimiter, skipinitialspace=True, strict=True), head.line + 1
    try:
        for row in rows:
            cells = list(map(_cell_text, row))
            if any(cells) and cells != head.headings and not cells[0].startswith("```"):
                yield line, cells
            line = head.line + rows.line_num + 1
    except csv.Error as error:
        raise blame(msg("not valid CSV: {problem}", problem=str(error)), line) from None


def _headed_row(line: int, head: HeaderRow, cells: list[str]) -> FactionRow:
    if any(cells[len(head.headings) :]):
        raise Malformed(msg("this row has more cells than there are headings; put quotes round text with commas"))
    columns = [each for each in zip(head.headings, head.fields, cells, strict=False) if each[2]]
    given = {field: cell for _, field, cell in columns if field and not isinstance(field, GoalColumn)}
    for field in (each for each in _CHOICES if each in given):
        if _normalized(field, given[field]) not in _CHOICES[field]:
            meanings = {meaning: word for word, meaning in reversed(list(_CHOICES[field].items()))}
            holds = [spellings(words)[0] for words in _HOLD_WORDS.values()]
            raise unknown(_heading(field), given[field], holds if field == "hold" else reversed(meanings.values()))
    clocks = [(field, cell) for _, field, cell in columns if isinstance(field, GoalColumn)]
    # With one goal, its name need not come before its clock.
    if head.fields.count(GoalColumn.GOAL) == 1:
        clocks.sort(key=lambda each: each[0] is not GoalColumn.GOAL)
    others = [(heading[: limits.NAME] or "?", cell) for heading, field, cell in columns if not field]
    return FactionRow(line, _parsed_fields(given), goals_in(clocks), others)


def _bare_rows(text: str, blame: LineErrorMaker) -> Iterator[tuple[int, list[str]]]:
    text = "\n".join(text.splitlines())
    for record in _RECORD.finditer(text):
        line = text.count("\n", 0, record.start()) + 1
        try:
            cells = _cells(record[0])
        except csv.Error as error:
            raise blame(msg("not valid CSV: {problem}", problem=str(error)), line) from None
        only_a_heading = line == 1 and len(cells) == 1 and _field(cells[0]) == "name"
        if any(cells) and not only_a_heading and not _NO_FACTION.match(cells[0]):
            yield line, cells


def _cells(line: str) -> list[str]:
    """Splits a line at tabs if it has any, at semicolons if a tier or a blank follows the first, or else at commas."""
    unquoted = re.sub(_QUOTED, "", line)
    by_semicolon = any(_normalized("tier", _cell_text(cell)) in ("", *TIERS) for cell in unquoted.split(";")[1:2])
    delimiter = "\t" if "\t" in unquoted else ";" if by_semicolon else ","
    return list(map(_cell_text, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])))


def _cell_text(cell: str) -> str:
    """Gives a cell's text. A dash alone is how people leave a cell blank."""
    return "" if cell.strip() in ("-", "–", "—") else cell.strip()


def _bare_row(line: int, cells: list[str]) -> FactionRow:
    starts = (
        at for at, cell in enumerate(cells[1:], 1) if ends_in_clock(cell) or any(map(is_clock, cells[at + 1 : at + 2]))
    )
    first_goal = next(starts, len(cells))
    name, tier, hold, category, status, *more = [*cells[:first_goal], *[""] * 4]
    if any(more):
        raise Malformed(
            msg("There is more here than a name, tier, hold, category and status. A goal needs its clock, such as 3/8.")
        )
    # A spreadsheet that was made for importing has the status first.
    if _normalized("status", category) in STATUSES and _normalized("status", status) not in STATUSES:
        category, status = status, category
    elif not category and status and not re.search(r"\d", status):
        category, status = status, ""
    columns = {"name": name, "tier": tier, "hold": hold, "category": category, "status": status}
    given = {field: cell for field, cell in columns.items() if cell}
    for field in (each for each in _CHOICES if each in given):
        if _normalized(field, given[field]) not in _CHOICES[field]:
            raise Malformed(msg("“{cell}” is not {what}.", cell=given[field][: limits.NAME], what=_WANTED[field]))
    return FactionRow(
        line, _parsed_fields(given), goals_in((GoalColumn.GOAL, cell) for cell in cells[first_goal:] if cell), []
    )


def _parsed_fields(given: dict[str, str]) -> dict[str, object]:
    if not given.get("name"):
        raise Malformed(msg("this row has no name"))
    return {
        field: _CHOICES[field][_normalized(field, cell)] if field in _CHOICES else cell for field, cell in given.items()
    }


def _normalized(field: str, cell: str) -> str:
    """Gives a tier, a hold or a status as English has it, without what people and spreadsheets add to one."""
    label = any_of(map(_letters, spellings(HEADINGS[field])))
    written = "".join(folded(cell).split()).replace("−", "-").replace("–", "-")
    written = re.sub(rf"\A{label}?'*|[.,]0{{0,2}}\Z", "", written)
    if field == "hold":
        return next(
            (hold for hold, words in _HOLD_WORDS.items() if written in map(_letters, spellings(words))), written
        )
    return f"-{written[:-1]}" if written.endswith("-") else written
