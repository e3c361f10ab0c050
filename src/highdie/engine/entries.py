"""An entry of the log records what one move did, once for the GM and once for the players."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from highdie.engine.data.changes import Change
from highdie.engine.dice import Throw
from highdie.engine.modifiers import Line
from highdie.engine.schema import Json
from highdie.engine.state import Seat
from highdie.engine.words import Word


class LoggedMove(Struct, frozen=True, omit_defaults=True):
    """One of the moves in an entry of the log."""

    move: str
    headline: Word
    params: dict[str, Json] = {}
    result: Json = None
    outcome: Word = ""
    remarks: tuple[Word, ...] = ()
    breakdowns: dict[str, tuple[Line, ...]] = {}
    throw: Throw | None = None


class Account(Struct, frozen=True):
    deeds: tuple[LoggedMove, ...]
    changes: tuple[Change, ...]


class Entry(Struct, frozen=True, omit_defaults=True):
    seq: int
    time: float
    seat: str
    by: str
    move: str
    full: Account
    public: Account | None = None
    """None if the players hear nothing of it."""
    reverts: tuple[int, ...] = ()
    """The entries whose old values it put back, as an undo or an amendment."""
    waived: tuple[str, ...] = ()
    """The refusals that the GM overruled."""
    agreed: tuple[str, ...] = ()
    draft: str | None = None
    """The draft that it was rolled from."""
    audience: tuple[str, ...] | None = None
    """The only seats that hear of a private entry. The GM's is among them only if it is named."""

    def account(self, seat: Seat) -> Account | None:
        if self.audience is not None:
            return self.full if seat.id in self.audience else None
        return self.full if seat.is_gm else self.public

    def result(self, seat: Seat) -> Json:
        """Gives the move's result as a seat sees it. A batch gives one for each of its moves."""
        account = self.account(seat)
        results = [deed.result for deed in account.deeds] if account else [None]
        return {"results": results} if self.move == "batch" else results[0]


def withheld(seq: int, time: float) -> Entry:
    """Gives what stands for a private entry in someone else's copy of the log, whose numbers have no gaps."""
    return Entry(seq, time, "", "", "", Account((LoggedMove("", ""),), ()), audience=())


History = Callable[[], Iterable[Entry]]
"""Gives the entries newest first, reading no more of them than are asked for."""


def standing(newest_first: Iterable[Entry]) -> Iterator[tuple[Entry, bool]]:
    """Gives each entry, with whether it still stands: no later one that stands has put it back."""
    gone: set[int] = set()
    for entry in newest_first:
        stands = entry.seq not in gone
        if stands:
            gone.update(entry.reverts)
        yield entry, stands
