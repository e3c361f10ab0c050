"""Reads and writes a whole table as one file, with its state, homebrew, seats' names and log, and no token or link."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from mmap import mmap
from random import SystemRandom
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw

from highdie import catalog
from highdie.engine import limits
from highdie.engine.data.parsing import check_nesting, convert, parse, too_deep
from highdie.engine.entries import withheld
from highdie.engine.errors import Malformed
from highdie.engine.history.log import Entry, entry_view
from highdie.engine.history.passages import Packed, pack
from highdie.engine.history.reading import Log, MemoryLog
from highdie.engine.history.retractions import Retraction, retraction_in
from highdie.engine.pictures import Picture, PictureSource, no_pictures
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.ledger import Ledger, check_whole
from highdie.engine.schema import Id, Name, Record, replace
from highdie.engine.state import ANY_PLAYER, GM_SEAT, Seat, State
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.files import File, LazyFile
from highdie.exchange.images import checked
from highdie.exchange.own_files import VERSION, kind_of
from highdie.exchange.unpacking import listing

TABLE, VIEW = "table", "view"
_LAST_SECOND = 2**34
"""This second is in the year 2514. Windows has no local time past the year 3000."""
_ENTRY_NESTING = 2 * limits.NESTING
"""An entry wraps values that were themselves within the limit."""
_ENTRY_CHARACTERS = 5 * limits.FILE_BYTES
"""An import is the largest move, and an entry holds a text up to five times."""
Title = Annotated[str, Meta(pattern=r"^[^\x00]*[^\x00\s][^\x00]*\Z", max_length=limits.NAME)]


class WholeTable(NamedTuple):
    name: str
    game: str
    state: State
    log: Sequence[Entry] = ()
    """The entries are oldest first."""
    seats: Sequence[Seat] = ()
    pictures: Sequence[Picture] = ()

    def picture(self, id: str) -> Picture | None:
        return next((each for each in self.pictures if each.id == id), None)

    def ledger(self) -> Ledger:
        rulebook = catalog.rulebook(self.game)
        return Ledger(rulebook, self.state, MemoryLog(self.log), SystemRandom(), len(self.log))


class _Head(Record, frozen=True, kw_only=True):
    name: Title
    game: Name
    seats: Annotated[dict[Id, Title], Meta(max_length=limits.SEATS + 1)]
    state: dict[str, object]


class StreamedTable(NamedTuple):
    """Holds a whole table that is being read from a file."""

    name: str
    game: str
    state: State
    log: Iterator[Entry]
    """The entries are read and checked one at a time, so the file may be refused at any of them."""
    seats: Sequence[Seat]
    pictures: Iterable[Picture] = ()
    """These are the table's pictures, which are also read and checked one at a time."""


def write_table(
    play: AnyPlay, name: str, seats: Iterable[Seat], log: Iterable[Entry], pictures: PictureSource = no_pictures
) -> dict[str, object]:
    """Gives the file that `stream_table` writes, as plain data."""
    return msgspec.json.decode(b"".join(stream_table(play, name, seats, MemoryLog(list(log)), pictures)), type=dict)


def stream_table(
    play: AnyPlay, name: str, seats: Iterable[Seat], log: Log, pictures: PictureSource = no_pictures
) -> Iterator[bytes]:
    """Writes a table's file in pieces.

    The GM's is the table itself, less what is private to others. Anyone else's is their view, only to read.
    """
    gm, sight, written = play.seat.is_gm, SeatView(play), set[str]()
    head = {"highdie": TABLE if gm else VIEW, "game": play.rules.game.id, "name": name}
    state = replace(play.state, private_notes=play.state.notes_of(play.seat)) if gm else sight.view()
    yield msgspec.json.encode(head | {"seats": {seat.id: seat.name for seat in seats}, "state": state})[:-1]
    yield b',"log":['
    comma, time = b"", 0.0
    for entry in log.stored() if gm else log.oldest_first():
        if entry.seq >= play.seq:
            break
        if gm:
            told = entry if entry.account(play.seat) else withheld(entry.seq, time)
            time = told.time
            data, passages = pack(told, lambda id: id not in written)
            written.update(passages)
        elif view := entry_view(entry, play.seat, sight.wording):
            data = msgspec.json.encode(view)
        else:
            continue
        yield comma + data
        comma = b","
    yield b'],"pictures":['
    for place, picture in enumerate(filter(None, map(pictures, sorted(pictures_in(play.state, secrets=gm))))):
        yield b"," * bool(place) + msgspec.json.encode(picture)
    yield b'],"version":%d}\n' % VERSION


def table_among(files: Sequence[File]) -> WholeTable | None:
    """Reads the whole table that a lone file or zip holds, or gives None if the files are something else."""
    table = open_table(files)
    return table and WholeTable(
        table.name, table.game, table.state, tuple(table.log), table.seats, tuple(table.pictures)
    )


def open_table(files: Sequence[File]) -> StreamedTable | None:
    """Opens a table's file, with its log and pictures still to be read, or gives None if the files are something else.

    The limit on an import's size does not hold for a table's own JSON.
    """
    lone = len(files) == 1 and (files[0].size <= limits.FILE_BYTES or not isinstance(files[0], LazyFile))
    fields = _fields(files[0]) if lone else None
    if fields is None:
        files = listing(files)
        if len(files) != 1 or kind_of(files[0]) != TABLE:
            return None
        with files[0].blamed(), _damage_refused():
            fields = _fields(File(files[0].name, msgspec.json.encode(files[0].mapping))) or {}
    file, log = files[0], fields.pop("log", Raw(b"null"))
    pictures = _pictures(file, fields.pop("pictures", Raw(b"[]")))
    rest = File(file.name, msgspec.json.encode(fields))
    kind_of(rest)
    document = rest.document
    with file.blamed(), _damage_refused():
        head = convert(document, _Head)
        state = parse(head.state, catalog.rules_for(head.game).state_type)
        ledger = WholeTable(head.name, head.game, state).ledger()
        check_whole(ledger.play(GM_SEAT))
        for seat in (GM_SEAT, ANY_PLAYER):
            SeatView(ledger.play(seat)).view()
        seats = {GM_SEAT.id: catalog.game_named(head.game).gm} | head.seats
    seated = [Seat(*each) for each in seats.items()]
    return StreamedTable(head.name, head.game, state, _entries(file, log, ledger), seated, pictures)


def _fields(file: File) -> dict[str, Raw] | None:
    """Gives the fields of a table's JSON, each still unread."""
    try:
        fields = msgspec.json.decode(file.data, type=dict[str, Raw])
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        if isinstance(file.data, mmap):
            raise file.problem(msg("not valid JSON: {problem}", problem=str(error))) from None
        return None
    return fields if fields.get("highdie") == Raw(msgspec.json.encode(TABLE)) else None


def _entries(file: File, log: Raw, ledger: Ledger) -> Iterator[Entry]:
    wordings = {seat: SeatView(ledger.play(seat)).wording for seat in (GM_SEAT, ANY_PLAYER)}
    passages: dict[str, str] = {}
    with file.blamed(), _damage_refused():
        for number, raw in enumerate(msgspec.json.decode(log, type=list[Raw]), 1):
            data = msgspec.json.decode(raw)
            if isinstance(data, dict) and "texts" in data:
                data = _unpacked(convert(data, Packed), passages)
            check_nesting(data, _ENTRY_NESTING)
            entry = convert(data, Entry)
            accounts = filter(None, (entry.full, entry.public))
            whole = all(each.deeds and all(change.path for change in each.changes) for each in accounts)
            if entry.seq != number or not whole or not 0 <= entry.time < _LAST_SECOND:
                raise Malformed(msg("entry {number} of the log is missing or damaged", number=number))
            # Messages and ids are data too, and the only full check of them is to show them.
            for seat, wording in wordings.items():
                entry_view(entry, seat, wording)
            if retraction := retraction_in(entry):
                convert(msgspec.to_builtins(retraction), Retraction)
            yield entry


def _pictures(file: File, listed: Raw) -> Iterator[Picture]:
    seen: set[str] = set()
    with file.blamed(), _damage_refused():
        for raw in msgspec.json.decode(listed, type=list[Raw]):
            picture = checked(msgspec.json.decode(raw, type=Picture))
            if picture.id not in seen:
                seen.add(picture.id)
                yield picture


def _unpacked(packed: Packed, passages: dict[str, str]) -> object:
    """Puts an entry's passages back into it.

    A few ids could stand for a text of any length, so its length is checked before it is put together.
    """
    passages |= packed.passages
    lengths = (len(text.places) * sum(len(passages[id]) for id in text.passages) for text in packed.texts)
    if sum(lengths) > _ENTRY_CHARACTERS:
        raise Malformed(msg("an entry of its log is longer than any move could make"))
    return packed.unpacked(passages)


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise too_deep() from None
    except (LookupError, ValueError, AttributeError, TypeError) as error:
        raise Malformed(msg("the table in it is damaged near {place}", place=str(error)[: limits.NAME])) from None
