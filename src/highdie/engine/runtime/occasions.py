"""Works out whether someone has already made a move that the table means to make once."""

from collections.abc import Iterator
from itertools import islice

from highdie.engine import limits
from highdie.engine.errors import Malformed, Refused
from highdie.engine.history.log import Entry, LoggedMove, standing
from highdie.engine.moves import AnyMove, Occasion
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import Intent, read_params, read_request
from highdie.engine.state import GM_SEAT
from highdie.engine.words import Message, msg


def check_occasion(play: AnyPlay, move: AnyMove, params: dict[str, object], intent: Intent) -> None:
    if (words := passed(play, move, params, intent)) is not None:
        raise Refused("occasion_passed", words)


def passed(play: AnyPlay, move: AnyMove, params: dict[str, object], intent: Intent) -> Message | None:
    """Says who has taken the move's occasion, if anyone has. The parameters may be incomplete."""
    if move.name == "batch" and isinstance(steps := params.get("moves"), list | tuple):
        inner = (read_request(step) for step in steps[: limits.BATCH])
        found = (
            passed(play, play.rules.move(each.move), each.params, intent) for each in inner if each.move != "batch"
        )
        return next((words for words in found if words is not None), None)
    if move.occasion is None:
        return None
    over = not intent.again and _is_over(play, move, move.occasion, params)
    for entry in _standing_since(play, 0 if over else intent.seen):
        told = {deed.move: deed for deed in account.deeds} if (account := entry.account(play.seat)) else {}
        for deed in entry.full.deeds:
            if deed.move in told and _takes(deed, move, move.occasion, params):
                return _who_did(play, entry, told[deed.move])
    return msg("This has already been done.") if over else None


def _is_over(play: AnyPlay, move: AnyMove, occasion: Occasion, params: dict[str, object]) -> bool:
    if occasion.over is None:
        return False
    try:
        return bool(occasion.over(play, read_params(play, move, params) if occasion.per else None))
    except Malformed:
        return False


def _standing_since(play: AnyPlay, seq: int) -> Iterator[Entry]:
    for entry, stands in islice(standing(play.log()), limits.OCCASION_ENTRIES):
        if entry.seq <= seq:
            return
        if stands:
            yield entry


def _takes(deed: LoggedMove, move: AnyMove, occasion: Occasion, params: dict[str, object]) -> bool:
    return deed.move in (move.name, *occasion.shared_with) and all(
        _meet(params.get(name), deed.params[name]) for name in occasion.per if name in deed.params
    )


def _meet(one: object, other: object) -> bool:
    """Tells whether two values, each a name or a list of names, have one in common."""
    ones, others = (each if isinstance(each, list | tuple) else [each] for each in (one, other))
    return any(each in ones for each in others if each)


def _who_did(play: AnyPlay, entry: Entry, deed: LoggedMove) -> Message:
    if entry.seat == play.seat.id:
        return msg("You have already done this: {what}.", what=deed.headline)
    if entry.seat == GM_SEAT.id:
        return msg("The {gm} has already done this: {what}.", what=deed.headline)
    return msg("{player} has already done this: {what}.", player=entry.by or entry.seat, what=deed.headline)
