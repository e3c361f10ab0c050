"""Every number with two ends is a track: stress, xp, heat or a clock's segments."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from operator import attrgetter, is_not
from typing import Any, NamedTuple, Protocol

from msgspec import UNSET, Struct

from highdie.engine import limits
from highdie.engine.data.memo import Memo
from highdie.engine.data.paths import Path, filled_in, pattern_of, value_at
from highdie.engine.errors import Refused
from highdie.engine.words import Word, msg


class _HasState(Protocol):
    """The part of a `Play` that a track uses."""

    @property
    def state(self) -> object: ...


class Track:
    """A number in the state, with two ends. Each `*` in `pattern` is a key; `length` takes the play and those keys."""

    def __init__(self, pattern: str, label: Word, length: int | Callable[..., int] = limits.NUMBER, low: int = 0):
        self.pattern = pattern_of(pattern)
        self.label = label
        self.low = low
        self._length = length

    def length(self, play: _HasState, *keys: str) -> int:
        return self._length if isinstance(self._length, int) else self._length(play, *keys)

    def path(self, *keys: str) -> Path:
        return filled_in(self.pattern, keys)

    def value(self, play: _HasState, *keys: str) -> int:
        value = value_at(play.state, filled_in(self.pattern, keys))
        marks: int = 0 if value is UNSET else value
        return marks

    def check(self, play: _HasState, *keys: str) -> None:
        value, high = self.value(play, *keys), self.length(play, *keys)
        if not self.low <= value <= high:
            text = msg(
                "{track} runs from {low} to {high}, so it cannot be {value}.",
                track=self.label,
                low=self.low,
                high=high,
                value=value,
            )
            raise Refused("off_track", text)

    def moved(self, part: Path, old: object, new: object) -> Iterator[Path]:
        """Gives the keys at which this track differs between two values of a part of the state."""
        return differing(self.pattern[len(part) :], old, new, part[1:] if "*" in self.pattern[1 : len(part)] else ())


class SheetTracks:
    """The tracks of one part of the state, whose own path is `depth` steps long."""

    def __init__(self, tracks: Sequence[Track], depth: int) -> None:
        self._tracks, self._depth, self._readers = tracks, depth, Memo(self._reader)

    def _reader(self, sheet: type[Struct]) -> Callable[[object], tuple[object, ...]]:
        """Makes a function that gives each track's field. The class stands in for a field that the sheet lacks."""
        names = (each.pattern[self._depth] for each in self._tracks)
        return attrgetter(*(name if name in sheet.__struct_fields__ else "__class__" for name in names), "__class__")

    def rewritten(self, old: object, new: object) -> Iterable[Track]:
        """Gives those that may have moved. State is frozen, so a field that was left alone is the very same object."""
        if type(old) is not type(new) or not isinstance(new, Struct):
            return self._tracks
        read = self._readers[type(new)]
        return compress(self._tracks, map(is_not, read(old), read(new)))


class Watch(NamedTuple):
    """`notice` is told of each marking of a track, with the play, the keys, the old value and the amount asked for."""

    track: Track
    notice: Callable[[Any, Path, int, int], None]


def differing(pattern: Path, old: object, new: Any, keys: Path = ()) -> Iterator[Path]:
    """Gives the `*` keys at which a pattern finds a new value."""
    if old is new or new is UNSET or new is None:
        return
    if not pattern:
        yield keys
    elif pattern[0] == "*":
        for key, value in new.items():
            yield from differing(pattern[1:], value_at(old, (key,)), value, (*keys, key))
    else:
        step = pattern[:1]
        yield from differing(pattern[1:], value_at(old, step), value_at(new, step), keys)
