"""Undo puts back an entry's old values. Amend does that and makes the move again, with the same faces."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec import UNSET

from highdie.engine.common.corrections import write_stored
from highdie.engine.errors import Forbidden, Refused
from highdie.engine.log import Entry, standing
from highdie.engine.moves import ANYONE, move
from highdie.engine.parsing import check_names
from highdie.engine.paths import overlap, value_at
from highdie.engine.performing import perform, read_params, trim_tracks
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Count, Json, Record, replace, shape_of
from highdie.engine.state import GM_SEAT
from highdie.engine.views import Sight
from highdie.engine.words import Secret, Word, msg


class Undone(Record, frozen=True, kw_only=True):
    entries: tuple[int, ...]


@move(by=ANYONE, aloud=True)
def undo(play: AnyPlay, entry: Count | None = None) -> Undone:
    """Puts back one entry, by default the seat's latest. With `anyway`, later ones in its way go too."""
    target, later = _find(play, entry, lambda each: each.move != "undo")
    _put_back(play, [target], later)
    play.tell(msg("Undone: {entries}", entries=tuple(map(_headline, reversed(play.reverted)))))
    play.doing.secret = all(each.public is None for each in play.reverted)
    return Undone(entries=tuple(each.seq for each in play.reverted))


@move(by=ANYONE, aloud=True)
def amend(play: AnyPlay, change: dict[str, Json], entry: Count | None = None) -> object:
    """Makes a roll again with changed parameters and the same faces. `faces` gives only the added dice."""
    target, later = _find(play, entry, _is_roll)
    if not _is_roll(target):
        raise Refused("not_a_roll", msg("Only a roll can be amended. Undo that entry instead."))
    (deed,) = target.full.deeds
    again = play.rules.move(deed.move)
    check_names(change, shape_of(play.rules.params_of(again)), Sight(play).known)
    # An amendment is itself a change from the version before, so every version is put back.
    since = _since(play, min(target.reverts)) if target.reverts else later
    _put_back(play, [each for each in since if each.seq in (target.seq, *target.reverts)], since)
    merged = {name: value for name, value in {**deed.params, **change}.items() if value is not None}
    play.leave.rules = (*play.leave.rules, *target.waived)
    play.leave.agreed = (*play.leave.agreed, *target.agreed)
    dice = play.doings.pop().dice.with_faces(kept=deed.throw.faces if deed.throw else None)
    result = perform(play, again, read_params(play, again, merged, GM_SEAT), dice)
    play.doing.secret |= target.public is None and "secret" not in change
    if play.doing.throw and deed.throw and deed.throw.typed:
        play.doing.throw = replace(play.doing.throw, typed=True)
    return result


def _is_roll(entry: Entry) -> bool:
    return len(entry.full.deeds) == 1 and entry.full.deeds[0].throw is not None and entry.move != "batch"


def _find(play: AnyPlay, seq: int | None, fits: Callable[[Entry], bool]) -> tuple[Entry, list[Entry]]:
    """The entry that is meant, and all from the newest back to it."""
    since = []
    for entry, stands in standing(play.log()):
        since.append(entry)
        if seq is None and stands and entry.seat == play.seat.id and fits(entry):
            return entry, since
        if seq is not None and entry.seq <= seq:
            if entry.seq != seq or entry.account(play.seat) is None:
                break
            if not play.seat.is_gm and entry.seat != play.seat.id:
                raise Forbidden(msg("Only the {gm} can take back someone else's move."))
            if not stands:
                raise Refused("already_undone", msg("That has already been undone or amended."))
            return entry, since
    raise Refused("nothing_to_undo", msg("There is no such move to take back."))


def _since(play: AnyPlay, seq: int) -> list[Entry]:
    return list(takewhile(lambda entry: entry.seq >= seq, play.log()))


def _put_back(play: AnyPlay, targets: Sequence[Entry], since: Sequence[Entry]) -> None:
    going = _with_dependents(targets, since)
    if in_the_way := [entry for entry in going if entry not in targets]:
        lines = tuple(_headline(entry) for entry in reversed(in_the_way) if entry.account(play.seat))
        play.forbid(
            "undo_conflict",
            msg("Later moves build on this one, and must be undone with it: {entries}.", entries=lines)
            if lines
            else msg("The {gm} has to undo this one."),
        )
    for entry in going:
        for change in reversed(entry.full.changes):
            if value_at(play.state, change.path[:-1]) in (UNSET, None):
                raise Refused("undo_impossible", msg("Something that this move changed is no longer there."))
            write_stored(play, change.path, change.old)
    trim_tracks(play)
    play.reverted = going


def _with_dependents(targets: Sequence[Entry], since: Sequence[Entry]) -> list[Entry]:
    """The targets and each later entry that changed the same fields, newest first."""
    oldest = min(entry.seq for entry in targets)
    cancelled: set[int] = set()
    for entry in since:
        if entry.seq not in cancelled and entry.move == "undo" and min(entry.reverts) > oldest and entry not in targets:
            cancelled.update((entry.seq, *entry.reverts))
    going: list[Entry] = []
    for entry in reversed(since):
        if entry in targets or (entry.seq not in cancelled and any(_builds_on(entry, each) for each in going)):
            going.append(entry)
    return going[::-1]


def _builds_on(later: Entry, earlier: Entry) -> bool:
    return earlier.seq in later.reverts or any(
        overlap(a.path, b.path) for a in later.full.changes for b in earlier.full.changes
    )


def _headline(entry: Entry) -> Word:
    return entry.public.deeds[0].headline if entry.public else Secret(entry.full.deeds[0].headline)
