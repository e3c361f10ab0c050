"""The log: what each move did, written once for the GM and once for the players."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import UNSET, Struct, to_builtins

from highdie.engine.data.changes import Change, stored_differences
from highdie.engine.data.parsing import marked_in
from highdie.engine.dice import ONE_HAND, Throw
from highdie.engine.modifiers import Line
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.schema import Json
from highdie.engine.state import ANY_PLAYER, GM_SEAT, Seat, State
from highdie.engine.text.language import ORIGINAL, reading_in
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word, Wording, msg

_STOWED = marked_in(State, "stowed")


class LoggedMove(Struct, frozen=True, omit_defaults=True):
    """One move within an entry."""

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

    def account(self, seat: Seat) -> Account | None:
        return self.full if seat.is_gm else self.public

    def result(self, seat: Seat) -> Json:
        """The move's result as a seat sees it. A batch gives one for each of its moves."""
        account = self.account(seat)
        results = [deed.result for deed in account.deeds] if account else [None]
        return {"results": results} if self.move == "batch" else results[0]


History = Callable[[], Iterable[Entry]]
"""Gives the entries newest first, reading no more of them than are asked for."""


def changes_of(play: AnyPlay) -> tuple[Change, ...]:
    return tuple([change for each in play.changed_parts() for change in stored_differences(*each)])


@reading_in(ORIGINAL)
def write_entry(play: AnyPlay, move: str, time: float, draft: str | None = None) -> Entry:
    """An entry is the same whatever language its maker reads."""
    gm = SeatView(play, GM_SEAT)
    deeds = tuple(_logged_move(frame, gm, _logged(frame.params)) for frame in play.frames)
    return Entry(
        seq=play.seq,
        time=time,
        seat=play.seat.id,
        by=play.seat.name,
        move=move,
        full=Account(deeds, changes_of(play)),
        public=_public_account(play),
        reverts=tuple(entry.seq for entry in play.reverted),
        waived=tuple(play.waived),
        agreed=tuple(play.waivers.agreed),
        draft=draft,
    )


def standing(newest_first: Iterable[Entry]) -> Iterator[tuple[Entry, bool]]:
    """Each entry, with whether it still stands: no later one that stands has put it back."""
    gone: set[int] = set()
    for entry in newest_first:
        stands = entry.seq not in gone
        if stands:
            gone.update(entry.reverts)
        yield entry, stands


def entry_view(entry: Entry, seat: Seat, wording: Wording) -> dict[str, Json] | None:
    """An entry as plain data for a seat, or None if that seat may not know of it."""
    account = entry.account(seat)
    if account is None:
        return None
    steps = [_move_view(deed, wording) for deed in account.deeds]
    return {
        "seq": entry.seq,
        "time": entry.time,
        "seat": entry.seat,
        "by": wording.gm if entry.by and entry.seat == GM_SEAT.id else entry.by,
        **steps[0],
        "move": entry.move,
        "steps": steps,
        "changes": [_change_view(change) for change in account.changes if change.path[0] not in _STOWED],
        "secret": entry.public is None,
        "anyway": bool(entry.waived),
        "reverts": list(entry.reverts),
    }


def _public_account(play: AnyPlay) -> Account | None:
    before, after = SeatView(play, ANY_PLAYER, play.before), SeatView(play, ANY_PLAYER)
    changes = tuple([each for part in play.touched for each in after.changes_since(before, part)])
    # Parameters can hold a secret as text, so players get only those of a roll, which they may amend.
    deeds = tuple(
        _logged_move(frame, after, after.show(frame.params) if frame.roll else {})
        for frame in play.frames
        if not frame.secret and (frame.roll or frame.move.aloud or (changes and _in_sight(play, frame)))
    ) or ((LoggedMove("", msg("The table changes")),) if changes else ())
    return Account(deeds, changes) if deeds else None


def _in_sight(play: AnyPlay, frame: MoveFrame) -> bool:
    if len(play.frames) == 1:
        return True
    before, after = (SeatView(play, ANY_PLAYER, state) for state in (frame.before, frame.after))
    return any(before.stored(part) != after.stored(part) for part in play.touched)


def _logged(params: Struct) -> dict[str, Json]:
    stowed = marked_in(type(params), "stowed")
    return {name: value for name, value in to_builtins(params).items() if name not in stowed}


def _logged_move(frame: MoveFrame, sight: SeatView, params: dict[str, Json]) -> LoggedMove:
    return LoggedMove(
        move=frame.move.name,
        headline=frame.headline or frame.move.name,
        params=params,
        result=sight.show(frame.result),
        outcome=frame.outcome,
        remarks=tuple(frame.remarks),
        breakdowns=frame.breakdowns,
        throw=frame.throw,
    )


def _move_view(deed: LoggedMove, wording: Wording) -> dict[str, Json]:
    hands = {hand: list(faces) for hand, faces in deed.throw.faces.items()} if deed.throw else {}
    return {
        "move": deed.move,
        "text": wording.say(deed.headline),
        "outcome": wording.say(deed.outcome),
        "remarks": [wording.say(remark) for remark in deed.remarks],
        "params": deed.params,
        "result": deed.result,
        "faces": hands.get(ONE_HAND, hands or None),
        "decisive": deed.throw.decisive if deed.throw else {},
        "typed": bool(deed.throw and deed.throw.typed),
        "breakdowns": {
            name: [{"source": wording.say(each.source), "amount": each.amount} for each in lines]
            for name, lines in deed.breakdowns.items()
        },
    }


def _change_view(change: Change) -> dict[str, Json]:
    old, new = (None if value is UNSET else value for value in (change.old, change.new))
    return {"path": ".".join(change.path), "old": old, "new": new}
