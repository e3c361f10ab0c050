"""What the log has taken back: entries that were undone, and secrets that were shown and hidden again.

All of it is read from the entries themselves, so it holds for a log of any age. No stored entry is rewritten.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b

import msgspec
from msgspec import UNSET, Struct

from highdie.engine import limits
from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path, strings_in
from highdie.engine.entries import Account, Entry, LoggedMove
from highdie.engine.history.cutting import Cut
from highdie.engine.schema import replace
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg

SAY = "say"
_NOTES = ("notes", "handouts")
_WORD = re.compile(r"\w+")
_TAKEN_BACK = LoggedMove("", msg("The {gm} takes something back"))


class Shown(Struct, frozen=True, omit_defaults=True):
    """A sheet, or one of its texts, as the players saw it."""

    path: Path
    digest: str
    since: int = 0
    """Entries before this one are left as they are."""
    words: tuple[str, ...] = ()
    """What a line of the log may have quoted of it."""


class Retraction(Struct, frozen=True, omit_defaults=True):
    """What one entry does to the reading of earlier ones. A store keeps these as an index of its log."""

    seq: int
    reverts: tuple[int, ...] = ()
    hides: tuple[Shown, ...] = ()
    shows: tuple[Shown, ...] = ()
    renames: tuple[tuple[Path, str], ...] = ()
    """Each sheet with the name that it had."""
    hides_roll: bool = False
    """Whether the entry amends a roll into a secret one."""


def retraction_in(entry: Entry) -> Retraction | None:
    """Gives what an entry takes back, which for most is nothing."""
    if not entry.reverts and not any(map(_may_hide, entry.full.changes)):
        return None
    public = entry.public or Account((), ())
    told = {change.path: change for change in public.changes}
    switched = {each.path[:2] for each in entry.full.changes if each.path[2:] == ("secret",)}
    secretive = {each.path for each in entry.full.changes if entry.reverts and _may_be_secret(each)}
    found = Retraction(
        seq=entry.seq,
        reverts=entry.reverts,
        hides=tuple(_hidden_by(entry, told, switched, secretive)),
        shows=tuple(
            Shown(path, _digest(change.new))
            for path, change in told.items()
            if (path in switched and change.old is UNSET) or path in secretive
            if change.new is not UNSET
        ),
        renames=tuple((path[:2], each.old) for path, each in told.items() if path[2:] == ("name",) and each.old),
        hides_roll=entry.move == "amend" and not any(deed.throw for deed in public.deeds),
    )
    return None if found == Retraction(entry.seq) else found


def _may_hide(change: Change) -> bool:
    path = change.path
    return (
        (isinstance(change.old, str) and (len(path) == 3 or path[0] != "characters"))
        or "secret" in path
        or path[0] in _NOTES
    )


def _loses_words(old: str, new: str) -> bool:
    return old not in new and not Counter(_WORD.findall(old)) <= Counter(_WORD.findall(new))


def said_by_gm(entry: Entry) -> bool:
    """Tells whether the GM spoke to the players in an entry."""
    return entry.seat == GM_SEAT.id and entry.public is not None and any(each.move == SAY for each in entry.full.deeds)


def _hidden_by(entry: Entry, told: dict[Path, Change], switched: set[Path], secretive: set[Path]) -> Iterator[Shown]:
    """Gives what an entry hides again.

    `switched` are the sheets whose `secret` it changed, and `secretive` what it put back that may be a secret.
    """
    by_gm = entry.seat == GM_SEAT.id
    undone = by_gm and entry.move == "undo" and entry.reverts
    kept_back = {each.path[:2] for each in entry.full.changes if isinstance(each.new, str) and each.path not in told}
    for path, change in told.items():
        old, new = change.old, change.new
        gms_note = by_gm and path[0] in _NOTES
        if isinstance(old, dict) and new is UNSET and (path in switched or gms_note or (undone and path in secretive)):
            yield Shown(path, _digest(old), words=tuple(each[: limits.NAME] for each in old.values() if _is_text(each)))
        elif by_gm and len(path) == 3 and isinstance(new, str) and _is_text(old) and path[0] != "characters":
            if undone:
                yield Shown(path, _digest(old), min(entry.reverts), (old[: limits.NAME],))
            elif (path[:2] in kept_back and old not in new) or (
                gms_note and path[2] == "text" and _loses_words(old, new)
            ):
                yield Shown(path, _digest(old))


def _may_be_secret(change: Change) -> bool:
    """Tells whether it is a text, or a whole sheet of a kind that has `secret` or a field such as `secret_notes`."""
    path, values = change.path, (change.old, change.new)
    if len(path) == 3:
        return any(map(_is_text, values))
    return len(path) == 2 and any(key.startswith("secret") for each in values if isinstance(each, dict) for key in each)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value)


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=12).hexdigest()


class Retractions:
    """A log's retractions, oldest first. One thread may read them while another adds one."""

    def __init__(self, oldest_first: Iterable[Retraction] = ()) -> None:
        self._reverting: list[Retraction] = []
        self._reverted_by: dict[int, tuple[int, ...]] = {}
        self._gone: tuple[int, set[int]] = (0, set())
        self._hidden: dict[str, tuple[tuple[int, Shown], ...]] = {}
        """By the id of their sheet, each with the entry that hid it."""
        self._names: dict[Path, tuple[str, ...]] = {}
        self._secret_rolls: set[int] = set()
        self._latest = 0
        for each in oldest_first:
            self.add(each)

    def add(self, retraction: Retraction) -> bool:
        """Gives whether the players now read earlier entries differently."""
        if retraction.reverts:
            self._reverting.append(retraction)
        for seq in retraction.reverts:
            self._reverted_by[seq] = (*self.reverted_by(seq), retraction.seq)
        for path, name in retraction.renames:
            self._names[path] = (*self._names.get(path, ()), name)
        if retraction.hides_roll:
            self._secret_rolls.update(retraction.reverts)
        for shown in retraction.hides:
            self._hidden[shown.path[1]] = (*self._hidden.get(shown.path[1], ()), (retraction.seq, shown))
            self._latest = retraction.seq
        return any([*map(self._show_again, retraction.shows), retraction.hides, retraction.hides_roll])

    def _show_again(self, shown: Shown) -> bool:
        """Stops hiding what comes back unchanged. A change may have taken a secret out, so its past stays hidden."""
        hidden = self._hidden.get(shown.path[1], ())
        last = next((each for each in reversed(hidden) if each[1].path == shown.path), None)
        if last is None or last[1].digest != shown.digest:
            return False
        self._hidden[shown.path[1]] = tuple(each for each in hidden if each is not last)
        return True

    def reverted_by(self, seq: int) -> tuple[int, ...]:
        """Gives the entries that put one back, whether or not they stand."""
        return self._reverted_by.get(seq, ())

    def stands(self, seq: int) -> bool:
        """Tells whether no later entry that stands has put this one back."""
        count, gone = self._gone
        if count != len(self._reverting):
            reverting, gone = self._reverting[::-1], set()
            for each in reverting:
                if each.seq not in gone:
                    gone.update(each.reverts)
            self._gone = len(reverting), gone
        return seq not in gone

    def redact(self, entry: Entry) -> Entry:
        """Gives the entry with the players' account of it cut down to what has not been taken back since."""
        if entry.public and entry.seq in self._secret_rolls:
            changes = entry.public.changes
            entry = replace(entry, public=Account((_TAKEN_BACK,), changes) if changes else None)
        if entry.public and entry.seq in self._reverted_by and said_by_gm(entry) and not self.stands(entry.seq):
            deeds = tuple(_TAKEN_BACK if deed.move == SAY else deed for deed in entry.public.deeds)
            entry = replace(entry, public=replace(entry.public, deeds=deeds))
        if entry.public is None or entry.seq > self._latest:
            return entry
        data = [[each.params, each.result] for each in entry.full.deeds]
        data += [[each.path, each.old, each.new] for each in entry.full.changes]
        ids = filter(self._hidden.__contains__, set(strings_in(data)))
        hidden = [(seq, shown) for id in ids for seq, shown in self._hidden[id] if shown.since <= entry.seq <= seq]
        if not hidden:
            return entry
        words = [word for _, shown in hidden for word in (*shown.words, *self._names.get(shown.path, ()))]
        left = Cut({shown.path for _, shown in hidden}, words).account(entry, entry.public)
        if left is None and any(seq == entry.seq for seq, _ in hidden):
            left = Account((_TAKEN_BACK,), ())
        return replace(entry, public=left)
