"""A whole table in one file: its state with its homebrew, its seats' names and its log. It holds no token or link."""

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import Annotated, NamedTuple

from msgspec import Meta, to_builtins

from highdie import catalog
from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.ledger import Ledger, check_whole
from highdie.engine.log import Entry, entry_view
from highdie.engine.parsing import convert, parse
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Json, Name, Record
from highdie.engine.state import ANY_PLAYER, GM_SEAT, Seat, State
from highdie.engine.views import Sight
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.own_files import heading, kind_of

TABLE, VIEW = "table", "view"
_LAST_SECOND = 2**34
"""In the year 2514. Windows has no local time past the year 3000."""
Title = Annotated[str, Meta(pattern=r"^[^\x00]*[^\x00\s][^\x00]*\Z", max_length=limits.NAME)]


class WholeTable(NamedTuple):
    name: str
    game: str
    state: State
    log: Sequence[Entry] = ()
    """Oldest first."""
    seats: Sequence[Seat] = ()

    def ledger(self) -> Ledger:
        rulebook = catalog.rulebook(self.game)
        return Ledger(rulebook, self.state, lambda: reversed(self.log), SystemRandom(), len(self.log))


class _Head(Record, frozen=True, kw_only=True):
    name: Title
    game: Name
    seats: Annotated[dict[Id, Title], Meta(max_length=limits.SEATS + 1)]
    state: dict[str, Json]
    log: tuple[Entry, ...]


def write_table(play: AnyPlay, name: str, seats: Iterable[Seat], log: Iterable[Entry]) -> Json:
    """The GM's is the table itself. Anyone else's is their view of it, to read and not to import."""
    head = {"name": name, "seats": {seat.id: seat.name for seat in seats}}
    if play.seat.is_gm:
        return heading(TABLE, play.rules.game.id) | head | to_builtins({"state": play.state, "log": list(log)})
    sight = Sight(play)
    seen = [view for entry in log if (view := entry_view(entry, play.seat, sight.wording))]
    return heading(VIEW, play.rules.game.id) | head | {"state": sight.view(), "log": seen}


def table_among(files: Sequence[File]) -> WholeTable | None:
    """The table that a lone file holds, if that is what it is."""
    if len(files) != 1 or kind_of(files[0]) != TABLE:
        return None
    with files[0].blamed():
        head = convert(files[0].mapping, _Head)
        state = parse(head.state, catalog.rules_for(head.game).state_type)
        seats = {GM_SEAT.id: catalog.game_named(head.game).gm} | head.seats
        table = WholeTable(head.name, head.game, state, head.log, [Seat(*each) for each in seats.items()])
        _check(table)
        return table


def _check(table: WholeTable) -> None:
    ledger = table.ledger()
    for number, entry in enumerate(table.log, 1):
        accounts = filter(None, (entry.full, entry.public))
        whole = all(each.deeds and all(change.path for change in each.changes) for each in accounts)
        if entry.seq != number or not whole or not 0 <= entry.time < _LAST_SECOND:
            raise Malformed(msg("entry {number} of the log is missing or damaged", number=number))
    try:
        check_whole(ledger.play(GM_SEAT))
        # Messages and ids are data too, and the only full check of them is to show them.
        for seat in (GM_SEAT, ANY_PLAYER):
            sight = Sight(ledger.play(seat))
            sight.view()
            for entry in table.log:
                entry_view(entry, seat, sight.wording)
    except (LookupError, ValueError, AttributeError, TypeError) as error:
        raise Malformed(msg("the table in it is damaged near {place}", place=str(error)[: limits.NAME])) from None
