"""Writes the log's entry for a move, and shows an entry to a seat."""

from msgspec import UNSET, Struct, to_builtins

from highdie.engine.data.changes import Change, stored_differences
from highdie.engine.data.parsing import marked_in
from highdie.engine.dice import ONE_HAND, SIDES
from highdie.engine.entries import Account, Entry, History, LoggedMove, standing
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.schema import Json, replace
from highdie.engine.state import ANY_PLAYER, GM_SEAT, Seat, State
from highdie.engine.text.language import ORIGINAL, readers_language, reading_in
from highdie.engine.visibility.progress import result_for_players, tells_progress
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Wording, msg

__all__ = ["Account", "Entry", "History", "LoggedMove", "changes_of", "entry_view", "standing", "write_entry"]

_STOWED = marked_in(State, "stowed")


def changes_of(play: AnyPlay) -> tuple[Change, ...]:
    changes: list[Change] = []
    for each in play.rewrites():
        changes += stored_differences(*each)
    return tuple(changes)


def write_entry(play: AnyPlay, move: str, time: float, draft: str | None = None) -> Entry:
    """Writes the log's entry for a move, which is the same whatever language its maker reads."""
    if readers_language() is not ORIGINAL:
        with reading_in(ORIGINAL):
            return write_entry(play, move, time, draft)
    gm = SeatView(play, GM_SEAT)
    deeds = tuple(_logged_move(frame, gm, _logged(frame.params)) for frame in play.frames)
    maker = Seat("") if play.frames[0].move.anonymous else play.seat
    return Entry(
        seq=play.seq,
        time=time,
        seat=maker.id,
        by=maker.name,
        move=move,
        full=Account(deeds, changes_of(play)),
        public=_public_account(play) if play.audience is None else None,
        reverts=tuple(entry.seq for entry in play.reverted),
        waived=tuple(play.waived),
        agreed=tuple(play.waivers.agreed),
        draft=draft,
        audience=play.audience,
    )


def entry_view(entry: Entry, seat: Seat, wording: Wording) -> dict[str, Json] | None:
    """Gives an entry as plain data for a seat, or None if that seat may not know of it."""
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
    changes = tuple([each for rewrite in play.rewrites() for each in after.changes_in(before, *rewrite)])
    deeds = tuple(
        _public_move(frame, after)
        for frame in play.frames
        if not frame.secret and (frame.roll or frame.move.aloud or (changes and _in_sight(play, frame)))
    ) or ((LoggedMove("", msg("The table changes")),) if changes else ())
    return Account(deeds, changes) if deeds else None


def _public_move(frame: MoveFrame, sight: SeatView) -> LoggedMove:
    # Parameters can hold a secret as text, so players get only those of a roll, which they may amend.
    told = _logged_move(frame, sight, sight.show(frame.params) if frame.roll else {})
    if not tells_progress(told.result):
        return told
    return replace(told, result=result_for_players(frame.after, _logged(frame.params), told.result))


def _in_sight(play: AnyPlay, frame: MoveFrame) -> bool:
    if len(play.frames) == 1:
        return True
    before, after = (SeatView(play, ANY_PLAYER, state) for state in (frame.before, frame.after))
    return any(before.stored(part) != after.stored(part) for part in play.touched)


def _logged(params: Struct) -> dict[str, object]:
    stowed = marked_in(type(params), "stowed")
    plain: dict[str, Json] = to_builtins(params)
    return {name: value for name, value in plain.items() if name not in stowed} if stowed else plain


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


def _move_view(deed: LoggedMove, wording: Wording) -> dict[str, object]:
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
        "sides": deed.throw.sides if deed.throw else SIDES,
        "typed": bool(deed.throw and deed.throw.typed),
        "breakdowns": {
            name: [{"source": wording.say(each.source), "amount": each.amount} for each in lines]
            for name, lines in deed.breakdowns.items()
        },
    }


def _change_view(change: Change) -> dict[str, object]:
    old, new = (None if value is UNSET else value for value in (change.old, change.new))
    return {"path": ".".join(change.path), "old": old, "new": new}
