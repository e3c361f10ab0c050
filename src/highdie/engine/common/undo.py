"""Undo puts back an entry's old values. Amend does that and makes the move again, with the same faces."""

from msgspec import inspect

from highdie.engine import limits
from highdie.engine.common.reverting import Trace, entries_since, find, first_few, headline, numbered, put_back
from highdie.engine.common.rewinding import perform_as_it_stood
from highdie.engine.data.parsing import check_names
from highdie.engine.errors import Refused
from highdie.engine.history.log import Entry
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Count, Json, Record, replace, shape_of
from highdie.engine.visibility.unseen import with_unseen
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Message, Secret, Word, msg

_UNDONE, _RESTORED = msg("Undone: {entries}"), msg("Restored: {entries}")


class Undone(Record, frozen=True, kw_only=True):
    entries: tuple[int, ...]


@move(by=ANYONE, aloud=True)
def undo(play: AnyPlay, entry: Count | None = None) -> Undone:
    """Puts back one entry, by default the seat's latest. With `anyway`, later ones in its way go too."""
    target = find(play, entry, lambda each: each.move != "undo")
    play.audience = target.audience
    put_back(play, [target])
    if target.audience is not None:
        play.tell(msg("Something private is restored") if target.move == "undo" else msg("Something private is undone"))
        return Undone(entries=(target.seq,))
    traces = [Trace.of(each) for each in reversed(play.reverted)]
    lines = first_few([headline(play, each) for each in traces if each.move != "undo"])
    undone = replace(_UNDONE, args={"entries": lines})
    play.tell(_opposite(headline(play, traces[0])) if target.move == "undo" else undone)
    if target.move == "undo" and lines:
        play.remark(undone)
    play.frame.secret = not any(each.public for each in traces)
    return Undone(entries=tuple(each.seq for each in play.reverted))


@move(by=ANYONE, aloud=True)
def amend(play: AnyPlay, change: dict[str, Json], entry: Count | None = None) -> object:
    """Makes a roll again with changed parameters and the same faces. `faces` gives only the added dice."""
    target = find(play, entry, _is_roll)
    if not _is_roll(target):
        raise Refused("not_a_roll", msg("Only a roll can be amended. Undo that entry instead."))
    (deed,) = target.full.deeds
    again = play.rules.move(deed.move)
    shape, view = shape_of(play.rules.params_of(again)), SeatView(play)
    assert isinstance(shape, inspect.StructType)
    check_names(change, shape, view.known)
    changed = with_unseen(view, shape, deed.params, {**deed.params, **change})
    # An amendment is itself a change from the version before, so every version is put back.
    versions = {target.seq, *target.reverts}
    put_back(play, list(numbered(play, versions)))
    since = list(entries_since(play, min(versions))) if play.seq - min(versions) <= limits.AMEND_ENTRIES else []
    merged = {name: value for name, value in changed.items() if value is not None}
    play.waivers.rules = (*play.waivers.rules, *target.waived)
    play.waivers.agreed = (*play.waivers.agreed, *target.agreed)
    dice = play.frames.pop().dice.with_faces(kept=deed.throw.faces if deed.throw else None)
    result = perform_as_it_stood(play, again, (deed.params, merged), dice, since)
    play.frame.secret |= target.public is None and "secret" not in change
    if play.frame.throw and deed.throw and deed.throw.typed:
        play.frame.throw = replace(play.frame.throw, typed=True)
    return result


def _is_roll(entry: Entry) -> bool:
    return len(entry.full.deeds) == 1 and entry.full.deeds[0].throw is not None and entry.move != "batch"


def _opposite(line: Word) -> Word:
    """Gives the line for taking an undo back, given that undo's own."""
    if isinstance(line, Secret):
        return Secret(_opposite(line.words))
    if not isinstance(line, Message) or line.text not in (_UNDONE.text, _RESTORED.text):
        return msg("An undo is taken back")
    return replace(_RESTORED if line.text == _UNDONE.text else _UNDONE, args=line.args)
