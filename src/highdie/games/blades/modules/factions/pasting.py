"""Reads a pasted list as people keep one in their notes: with a title, sections, bullets or a Markdown table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from highdie.engine.words import in_sense
from highdie.games.blades.modules.factions.list_words import any_of, spellings
from highdie.games.blades.modules.factions.reading import HEADINGS, TIERS, FactionRow, LineErrorMaker, read_factions

_BULLET = re.compile(r"^ *(?:[-*+•–]|\d{1,3}[.)]) +(?=[^\s,;])|^ *•\t", re.MULTILINE)
_RULE = re.compile(r"^[ |:]*[-=_]{2}[-=_ |:]*$", re.MULTILINE)
_TABLE_ROW = re.compile(r"^ *\|(.*)\| *$", re.MULTILINE)
_TITLES = in_sense("typed in a title", "factions, faction list, faction ladder, faction sheet, faction status")
_LONGEST_INITIALS = 4


def pasted_factions(text: str, blame: LineErrorMaker) -> Iterator[FactionRow]:
    """Gives a pasted list's factions. With several sections, each heading is the category of those that name none."""
    rows = [_with_tier(row) for row in read_factions(_unmarked(text), blame)]
    headings = {row.line: _name(row) for row, below in pairwise(rows) if _is_heading(row, below)}
    sections = {line: name for line, name in headings.items() if not _is_title(name)}
    category: dict[str, object] = {}
    for row in rows:
        if row.line not in headings:
            yield row._replace(fields=category | row.fields | {"name": _name(row)})
        elif row.line in sections and len(sections) > 1:
            name = sections[row.line]
            category = {"category": name.capitalize() if name.isupper() else name}


def _unmarked(text: str) -> str:
    """Removes bullets and Markdown's marks, and keeps every line at its number."""
    text = _BULLET.sub("", _RULE.sub("", "\n".join(text.splitlines())))
    return _TABLE_ROW.sub(lambda row: row[1].replace("|", "\t"), text)


def _name(row: FactionRow) -> str:
    return str(row.fields["name"]).strip("*: ")


def _is_title(name: str) -> bool:
    return bool(re.search(rf"\b{any_of(spellings(_TITLES))}", name, re.IGNORECASE))


def _is_bare(row: FactionRow) -> bool:
    return len(row.fields) == 1 and not (row.goals or row.others)


def _is_heading(row: FactionRow, below: FactionRow) -> bool:
    """Says whether a name alone is a heading: it has a colon, speaks of factions, or stands out from the next line."""
    written = str(row.fields["name"])
    marked = written.rstrip("*").endswith(":") or _is_title(written)
    return _is_bare(row) and (marked or (_stands_out(row) and not _is_bare(below) and not _stands_out(below)))


def _stands_out(row: FactionRow) -> bool:
    written = str(row.fields["name"])
    return written.startswith("**") or (written.isupper() and len(written) > _LONGEST_INITIALS)


def _with_tier(row: FactionRow) -> FactionRow:
    """Reads a tier that follows the name, as the book writes it in “The Eels (II)”."""
    tier = any_of(spellings(HEADINGS["tier"]))
    found = re.fullmatch(rf"(.+) \((?:{tier} )?(\w+)\)", str(row.fields["name"]), re.IGNORECASE)
    if not found or "tier" in row.fields or found[2].casefold() not in TIERS:
        return row
    return row._replace(fields=row.fields | {"name": found[1], "tier": TIERS[found[2].casefold()]})
