"""Exports a table or its sheets in a format that is given by name. An export holds only what the seat may see."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import to_builtins

from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Malformed, unknown
from highdie.engine.history.log import Entry
from highdie.engine.history.reading import Log
from highdie.engine.pictures import PictureSource, no_pictures
from highdie.engine.play import AnyPlay
from highdie.engine.state import Seat
from highdie.engine.visibility.pictures import pictures_on
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.every_module import with_every_module
from highdie.exchange.formats import Format, formats
from highdie.exchange.journal import stream_journal, write_journal
from highdie.exchange.table_file import TABLE, stream_table, write_table

JOURNAL = "markdown"
_SUFFIXES = {TABLE: ".highdie.json", JOURNAL: ".md"}


class ExportSource(NamedTuple):
    play: AnyPlay
    name: str
    seats: Iterable[Seat]
    log: Callable[[], Sequence[Entry]]
    """Gives the entries, oldest first. It is called only for an export that holds the log."""
    pictures: PictureSource = no_pictures


class Export(NamedTuple):
    title: str
    suffix: str
    content: str | dict[str, object]
    """The content is text for Markdown, and plain data for the rest."""

    def encoded(self) -> bytes:
        if isinstance(self.content, str):
            return self.content.encode()
        # A whole table is not for reading, and is half the size without its spaces.
        indent, separators = (None, (",", ":")) if "log" in self.content else (2, None)
        return (json.dumps(self.content, ensure_ascii=False, indent=indent, separators=separators) + "\n").encode()


class Download(NamedTuple):
    title: str
    suffix: str
    pieces: Iterator[bytes]


def writers(play: AnyPlay) -> dict[str, Format]:
    return {id: each for id, each in formats().items() if each.write and each.game in ("", play.rules.game.id)}


def exports(play: AnyPlay) -> dict[str, list[Format]]:
    """Gives the formats for each sheet by its dotted path, and under the empty path those for all sheets at once."""
    found: dict[str, list[Format]] = {}
    for format in writers(play).values():
        for path in sheets_for(play, format):
            found.setdefault(".".join(path), []).append(format)
    bundling = [each for each in writers(play).values() if each.bundles and len(sheets_for(play, each)) > 1]
    return found | ({"": bundling} if bundling else {})


def export(source: ExportSource, to: str, sheet: str | None = None) -> Export:
    """Makes an export.

    `sheet` is a dotted path such as `characters.ash`. Without one, a format writes all the sheets that it can.
    """
    play = source.play
    if to == TABLE:
        return Export(
            source.name, _SUFFIXES[to], write_table(play, source.name, source.seats, source.log(), source.pictures)
        )
    if to == JOURNAL:
        return Export(source.name, _SUFFIXES[to], write_journal(play, source.name, source.log()))
    format = writers(play).get(to)
    if format is None or format.write is None:
        raise unknown(msg("format"), to, [TABLE, JOURNAL, *writers(play)])
    sheets = {".".join(path): path for path in sheets_for(play, format)}
    if sheet is not None and sheet not in sheets:
        raise unknown(msg("sheet"), sheet, sheets)
    owners = list(sheets.values()) if sheet is None else [sheets[sheet]]
    if not owners:
        raise Malformed(msg("There is no sheet to write in that format."))
    if len(owners) > 1 and not format.bundles:
        raise Malformed(msg("That format holds one sheet. Choose from: {names}.", names=tuple(sheets)))
    title = value_at(play.state, (*owners[0], "name")) if len(owners) == 1 else ""
    document = format.write(with_every_module(play), owners)
    if format.carries_pictures:
        ids = [id for owner in owners for id in pictures_on(value_at(play.state, owner), secrets=False)]
        document["pictures"] = to_builtins([*filter(None, map(source.pictures, ids))])
    return Export(title or source.name, f".{format.id}.json", document)


def download(
    play: AnyPlay,
    name: str,
    seats: Iterable[Seat],
    log: Log,
    to: str,
    sheet: str | None,
    pictures: PictureSource = no_pictures,
) -> Download:
    """Gives the same file as `export`, in pieces. One that holds the log reads it only as the pieces are taken."""
    if to == TABLE:
        return Download(name, _SUFFIXES[to], stream_table(play, name, seats, log, pictures))
    if to == JOURNAL:
        return Download(name, _SUFFIXES[to], map(str.encode, stream_journal(play, name, log)))
    made = export(ExportSource(play, name, seats, tuple, pictures), to, sheet)
    return Download(made.title, made.suffix, iter([made.encoded()]))


def sheets_for(play: AnyPlay, format: Format) -> list[Path]:
    """Gives the sheets that the seat can see and that are not blank."""
    found: list[Path] = []
    for part in format.parts:
        if part in play.rules.collections:
            found += [(part, id) for id in SeatView(play).known(part) or ()]
        elif part in play.rules.part_types and (
            (sheet := getattr(play.state, part)) != type(sheet)() or part in play.state.origins
        ):
            found.append((part,))
    return found
