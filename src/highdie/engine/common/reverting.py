"""Finds an entry in the log and puts its old values back, for undo and amend."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.common.corrections import write_stored
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Forbidden, Refused
from highdie.engine.history.log import Entry, standing
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import trim_tracks
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT
from highdie.engine.words import Secret, Word, counted, msg

_NAMED = 5


class Trace(NamedTuple):
    """As much of an entry as tells what it builds on. A long log's whole entries would not fit in memory."""

    seq: int
    move: str
    reverts: tuple[int, ...]
    paths: tuple[Path, ...]
    headline: Word
    public: bool

    @classmethod
    def of(cls, entry: Entry) -> "Trace":
        paths, told = tuple([change.path for change in entry.full.changes]), entry.public or entry.full
        return cls(entry.seq, entry.move, entry.reverts, paths, told.deeds[0].headline, entry.public is not None)


def find(play: AnyPlay, seq: int | None, fits: Callable[[Entry], bool]) -> tuple[Entry, list[Trace]]:
    """The entry that is meant, and the traces of all from the newest back to it."""
    since = []
    for entry, stands in standing(play.log()):
        since.append(Trace.of(entry))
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


def entries_since(play: AnyPlay, seq: int) -> Iterable[Entry]:
    return takewhile(lambda entry: entry.seq >= seq, play.log())


def put_back(play: AnyPlay, targets: Sequence[Entry], since: Sequence[Trace]) -> None:
    """Both are given newest first. Later entries that build on the targets go too, if the GM allows it."""
    meant = {entry.seq for entry in targets}
    going = _with_dependents(meant, since)
    if not play.seat.is_gm and _hidden_since(play, going, since):
        play.forbid("undo_conflict", msg("The {gm} has to undo this one."))
    entries = list(targets)
    if in_the_way := [each for each in going if each.seq not in meant]:
        lines = [
            headline(play, each) for each in in_the_way if each.move != "undo" and (each.public or play.seat.is_gm)
        ]
        play.forbid(
            "undo_conflict",
            msg("Later moves build on this one, and must be undone with it: {entries}.", entries=first_few(lines))
            if lines
            else msg("The {gm} has to undo this one."),
        )
        wanted = {each.seq for each in going}
        entries = [entry for entry in entries_since(play, min(meant)) if entry.seq in wanted]
    for entry in entries:
        for change in reversed(entry.full.changes):
            write_back(play, change.path, change.old)
    trim_tracks(play)
    _keep_from_removed_seats(play)
    play.reverted = entries


def write_back(play: AnyPlay, path: Path, value: Json) -> None:
    if value_at(play.state, path[:-1]) in (UNSET, None):
        raise Refused("undo_impossible", msg("Something that this move changed is no longer there."))
    write_stored(play, path, value)


def headline(play: AnyPlay, trace: Trace) -> Word:
    """An entry's line, which may name a sheet that has become secret since it was told."""
    sheets = {start for path in trace.paths for start in _starts(path)}
    return (
        trace.headline
        if trace.public and not any(_is_secret(play, each) for each in sheets)
        else Secret(trace.headline)
    )


def first_few(lines: Sequence[Word]) -> tuple[Word, ...]:
    rest = len(lines) - _NAMED
    return (*lines[:_NAMED], counted("and {n} more", "and {n} more", rest)) if rest > 0 else tuple(lines)


def _with_dependents(meant: Collection[int], since: Sequence[Trace]) -> list[Trace]:
    """Those that are meant and each later entry that changed the same fields, oldest first."""
    oldest = min(meant)
    cancelled: set[int] = set()
    for each in since:
        if each.seq not in cancelled and each.move == "undo" and min(each.reverts) > oldest and each.seq not in meant:
            cancelled.update((each.seq, *each.reverts))
    going: dict[int, Trace] = {}
    changed: set[Path] = set()
    holding: set[Path] = set()

    def builds_on(later: Trace) -> bool:
        return not going.keys().isdisjoint(later.reverts) or any(
            path in holding or not changed.isdisjoint(_starts(path)) for path in later.paths
        )

    for each in reversed(since):
        if each.seq in meant or (each.seq not in cancelled and builds_on(each)):
            going[each.seq] = each
            changed.update(each.paths)
            holding.update(start for path in each.paths for start in _starts(path))
    return list(going.values())


def _hidden_since(play: AnyPlay, going: Sequence[Trace], since: Sequence[Trace]) -> bool:
    """Whether they changed a sheet that has been made secret since. A move may touch one that already was."""
    hidden = {path[:-1] for each in since for path in each.paths if path[-1] == "secret"}
    touched = {start for each in going for path in each.paths for start in _starts(path)}
    return any(_is_secret(play, sheet) for sheet in hidden & touched)


def _is_secret(play: AnyPlay, sheet: Path) -> bool:
    return value_at(play.state, (*sheet, "secret")) is True


def _starts(path: Path) -> list[Path]:
    return [path[:depth] for depth in range(1, len(path) + 1)]


def _keep_from_removed_seats(play: AnyPlay) -> None:
    if play.seats is None:
        return
    for part, old, new in list(play.changed_parts()):
        seat = value_at(new, ("seat",)) if part[0] == "characters" else UNSET
        if seat not in (UNSET, GM_SEAT.id, value_at(old, ("seat",))) and seat not in play.seats:
            play.change(*part, seat=GM_SEAT.id)
            play.remark(msg("{name} stays with the {gm}, since that player has left", name=play.name(*part)))
