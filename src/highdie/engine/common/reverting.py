"""Finds an entry in the log and puts its old values back, for undo and amend."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.common.corrections import write_stored
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Forbidden, Refused
from highdie.engine.history.log import Entry, standing
from highdie.engine.history.reading import Log
from highdie.engine.history.retractions import said_by_gm
from highdie.engine.history.touches import indexed, starts
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import trim_tracks
from highdie.engine.state import CHARACTER, GM_SEAT
from highdie.engine.words import Secret, Word, counted, msg

_NAMED = 5
_NEAR = 20
"""Reading this many of the newest entries costs less than asking the index."""


class Trace(NamedTuple):
    """A trace is as much of an entry as tells what it builds on. A long log's whole entries would not fit in memory."""

    seq: int
    move: str
    reverts: tuple[int, ...]
    paths: tuple[Path, ...]
    headline: Word
    public: bool

    @classmethod
    def of(cls, entry: Entry) -> "Trace":
        paths, told = tuple([change.path for change in entry.full.changes]), entry.public or entry.full
        line = Secret(entry.full.deeds[0].headline) if said_by_gm(entry) else told.deeds[0].headline
        return cls(entry.seq, entry.move, entry.reverts, paths, line, entry.public is not None)


def find(play: AnyPlay, seq: int | None, fits: Callable[[Entry], bool]) -> Entry:
    """Gives the entry with a number, or without one the seat's latest that stands and fits."""
    for entry, stands in standing(play.log()) if seq is None else _with_standing(play, seq):
        if seq is None and stands and entry.seat == play.seat.id and fits(entry):
            return entry
        if entry.seq == seq and entry.account(play.seat) is not None:
            if not play.seat.is_gm and entry.seat != play.seat.id:
                raise Forbidden(msg("Only the {gm} can take back someone else's move."))
            if not stands:
                raise Refused("already_undone", msg("That has already been undone or amended."))
            return entry
    raise Refused("nothing_to_undo", msg("There is no such move to take back."))


def _index_for(play: AnyPlay, seq: int) -> Log | None:
    """Gives the log if it has an index, and an entry is old enough for that to help."""
    return play.log if isinstance(play.log, Log) and play.seq - seq > _NEAR else None


def _with_standing(play: AnyPlay, seq: int) -> Iterable[tuple[Entry, bool]]:
    if log := _index_for(play, seq):
        return [(entry, log.retractions.stands(seq)) for entry in log.numbered([seq])]
    return standing(entries_since(play, seq))


def numbered(play: AnyPlay, seqs: Collection[int]) -> Iterable[Entry]:
    if log := _index_for(play, min(seqs)):
        return log.numbered(seqs)
    return (entry for entry in entries_since(play, min(seqs)) if entry.seq in seqs)


def _bearing_on(play: AnyPlay, targets: Sequence[Entry]) -> list[Trace]:
    """Gives the targets and at least every later entry that bears on undoing them, newest first."""
    meant = {entry.seq for entry in targets}
    if not (log := _index_for(play, min(meant))):
        return [Trace.of(entry) for entry in entries_since(play, min(meant))]
    known: dict[int, Trace] = {}
    asked: set[Path] = set()
    wanted, since = meant, list[Trace]()
    while wanted:
        known |= {entry.seq: Trace.of(entry) for entry in log.numbered(_with_reversals(log, wanted) - known.keys())}
        since = [known[seq] for seq in sorted(known, reverse=True)]
        paths = {path for each in _with_dependents(meant, since) for path in each.paths}
        secrets = {(*start, "secret") for path in paths for start in starts(path) if _is_secret(play, start)}
        fresh = indexed(paths | secrets) - asked
        asked |= fresh
        wanted = log.touching(fresh, min(meant)) - known.keys()
    return since


def _with_reversals(log: Log, seqs: Collection[int]) -> set[int]:
    """Adds the entries that put these back, and those that put them back in turn."""
    found, left = set(seqs), list(seqs)
    while left:
        later = set(log.retractions.reverted_by(left.pop())) - found
        found |= later
        left += later
    return found


def entries_since(play: AnyPlay, seq: int) -> Iterable[Entry]:
    return takewhile(lambda entry: entry.seq >= seq, play.log())


def put_back(play: AnyPlay, targets: Sequence[Entry]) -> None:
    """Undoes entries that are given newest first. Later entries that build on them go too, if the GM allows it."""
    meant = {entry.seq for entry in targets}
    since = _bearing_on(play, targets)
    going = _with_dependents(meant, since)
    if not play.seat.is_gm and _hidden_since(play, going, since):
        play.forbid("undo_conflict", msg("The {gm} has to undo this one."))
    entries = list(targets)
    if in_the_way := [each for each in going if each.seq not in meant]:
        if play.audience is not None:
            raise Refused("undo_conflict", msg("A later change builds on this one. Undo that first."))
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
        entries = list(numbered(play, wanted))
    for entry in entries:
        for change in reversed(entry.full.changes):
            write_back(play, change.path, change.old)
    trim_tracks(play)
    _keep_from_removed_seats(play)
    play.reverted = entries


def write_back(play: AnyPlay, path: Path, value: object) -> None:
    if value_at(play.state, path[:-1]) in (UNSET, None):
        raise Refused("undo_impossible", msg("Something that this move changed is no longer there."))
    write_stored(play, path, value)


def headline(play: AnyPlay, trace: Trace) -> Word:
    """Gives an entry's line, which may name a sheet that has become secret since it was told."""
    sheets = {start for path in trace.paths for start in starts(path)}
    return (
        trace.headline
        if trace.public and not any(_is_secret(play, each) for each in sheets)
        else Secret(trace.headline)
    )


def first_few(lines: Sequence[Word]) -> tuple[Word, ...]:
    rest = len(lines) - _NAMED
    return (*lines[:_NAMED], counted("and {n} more", "and {n} more", rest)) if rest > 0 else tuple(lines)


def _with_dependents(meant: Collection[int], since: Sequence[Trace]) -> list[Trace]:
    """Gives the entries that are meant and each later entry that changed the same fields, oldest first."""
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
            path in holding or not changed.isdisjoint(starts(path)) for path in later.paths
        )

    for each in reversed(since):
        if each.seq in meant or (each.seq not in cancelled and builds_on(each)):
            going[each.seq] = each
            changed.update(each.paths)
            holding.update(start for path in each.paths for start in starts(path))
    return list(going.values())


def _hidden_since(play: AnyPlay, going: Sequence[Trace], since: Sequence[Trace]) -> bool:
    """Tells whether they changed a sheet that has been made secret since. A move may touch one that already was."""
    hidden = {path[:-1] for each in since for path in each.paths if path[-1] == "secret"}
    touched = {start for each in going for path in each.paths for start in starts(path)}
    return any(_is_secret(play, sheet) for sheet in hidden & touched)


def _is_secret(play: AnyPlay, sheet: Path) -> bool:
    return value_at(play.state, (*sheet, "secret")) is True


def _keep_from_removed_seats(play: AnyPlay) -> None:
    if play.seats is None:
        return
    for part, old, new in list(play.changed_parts()):
        seat = value_at(new, ("seat",)) if part[0] == "characters" else UNSET
        if seat not in (UNSET, GM_SEAT.id, value_at(old, ("seat",))) and seat not in play.seats:
            CHARACTER.at(play, part[1]).set(seat=GM_SEAT.id)
            play.remark(msg("{name} stays with the {gm}, since that player has left", name=play.name(*part)))
