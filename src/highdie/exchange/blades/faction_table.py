"""A list of factions from a spreadsheet, as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from highdie.engine import limits
from highdie.engine.errors import Malformed, unknown
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.names import slug
from highdie.games.blades.modules.factions.lists import HOLDS, STATUSES, TIERS

_HEADINGS = {
    "name": ("name", "faction", "factions", "faction-name"),
    "tier": ("tier",),
    "hold": ("hold",),
    "status": ("status", "standing", "faction-status"),
    "category": ("category", "type"),
    "notes": ("notes", "note", "description"),
    "secret_notes": ("secret-notes", "gm-notes", "secret", "secrets"),
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_CHOICES: dict[str, Mapping[str, object]] = {"tier": TIERS, "hold": HOLDS, "status": STATUSES}
_DELIMITERS = ",;\t"
_TITLE_ROWS = 20
_HEAD_BYTES = 20_000


class _Head(NamedTuple):
    delimiter: str
    line: int
    headings: list[str]


def recognises(file: File) -> bool:
    return _head(file) is not None


def read(files: Sequence[File], intake: Intake) -> None:
    for file in files:
        head = _head(file)
        assert head
        fields = [_FIELDS.get(slug(heading)) for heading in head.headings]
        if twice := next((field for field in fields if field and fields.count(field) > 1), None):
            raise file.problem(msg("two columns give the {field}", field=twice), head.line)
        for heading, field in zip(head.headings, fields, strict=True):
            missing = [name for name in _CHOICES if name not in fields]
            if not field and get_close_matches(slug(heading), missing, 1, 0.8):
                raise file.problem(unknown(msg("column"), heading, missing).message, head.line)
        if "name" not in fields:
            raise file.problem(msg("no column is headed “Name” or “Faction”"), head.line)
        lines: dict[tuple[str, ...], int] = {}
        for line, cells in _rows(file, head):
            with file.blamed(line):
                owner = _read_row(intake, head.headings, fields, cells)
            if lines.setdefault(owner, line) != line:
                name = intake.sheet(owner).name
                raise file.problem(msg("“{name}” is already on line {line}", name=name, line=lines[owner]), line)
        if not lines:
            raise file.problem(msg("there is no faction under the headings"), head.line)


def _head(file: File) -> _Head | None:
    """The first row of headings. A title may stand above it."""
    # The headings are ASCII, so a file in another encoding is still known, and is then asked for as UTF-8.
    start = file.data[:_HEAD_BYTES].decode("utf-8-sig", "replace")
    for delimiter in _DELIMITERS:
        rows = csv.reader(io.StringIO(start, newline=""), delimiter=delimiter, skipinitialspace=True)
        for cells in islice(rows, _TITLE_ROWS):
            if _are_headings(cells):
                return _Head(delimiter, rows.line_num, [cell.strip() for cell in cells])
    return None


def _are_headings(cells: list[str]) -> bool:
    fields = {_FIELDS.get(slug(cell)) for cell in cells} - {None}
    standing = len(fields & _CHOICES.keys())
    named = "name" in fields and (standing or any(slug(cell).startswith("faction") for cell in cells))
    return bool(named or standing > 1) and len(fields) > 1 and not any("{" in cell for cell in cells)


def _rows(file: File, head: _Head) -> Iterator[tuple[int, list[str]]]:
    text = io.StringIO(unicodedata.normalize("NFC", file.text), newline=None)
    for _ in range(head.line):
        text.readline()
    rows, line = csv.reader(text, delimiter=head.delimiter, skipinitialspace=True, strict=True), head.line + 1
    try:
        for row in rows:
            if any(cells := [cell.strip() for cell in row]) and cells != head.headings:
                yield line, cells
            line = head.line + rows.line_num + 1
    except csv.Error as error:
        raise file.problem(msg("not valid CSV: {problem}", problem=str(error)), line) from None


def _read_row(intake: Intake, headings: list[str], fields: list[str | None], cells: list[str]) -> tuple[str, ...]:
    if any(cells[len(fields) :]):
        raise Malformed(msg("this row has more cells than there are headings; put quotes round text with commas"))
    given: dict[str, Any] = {field: cell for field, cell in zip(fields, cells, strict=False) if field and cell}
    if not slug(given.get("name", "")):
        raise Malformed(msg("this row has no name"))
    for field in _CHOICES.keys() & given.keys():
        given[field] = _chosen(field, given[field])
    owner = intake.named("factions", given["name"]) or intake.reserve("factions", given["name"])
    sheet = replace(intake.sheet(owner), **given)
    # A column that we do not know may hold the GM's plans, so it goes where players cannot read it.
    columns = zip(headings, fields, cells, strict=False)
    extra = [(heading or "?", cell) for heading, field, cell in columns if cell and not field]
    intake.put(owner, sheet)
    for heading, cell in extra:
        intake.note(owner, heading[: limits.NAME], cell, secret=True)
    return owner


def _chosen(field: str, cell: str) -> object:
    written = cell.casefold().replace("−", "-").replace("–", "-").removeprefix(field).replace(" ", "").lstrip("'")
    written = written.removesuffix(".0").removesuffix(",0").removesuffix(".00").removesuffix(",00")
    if written not in _CHOICES[field]:
        meanings = {meaning: word for word, meaning in reversed(list(_CHOICES[field].items()))}
        raise unknown(field, cell, reversed(meanings.values()))
    return _CHOICES[field][written]


FACTION_TABLE = Format(id="factions", name=msg("CSV of factions"), game="blades", recognises=recognises, read=read)
