"""Typed handles on the state, the content and a move's parameters, so that a misspelt field fails the type check."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, cast

from msgspec import UNSET, Struct

from highdie.engine.data.paths import Path, filled_in, pattern_of

P = ParamSpec("P")
S = TypeVar("S", bound=Struct)


class _HasContent(Protocol):
    @property
    def content(self) -> object: ...


class _Table(Protocol):
    """The part of a `Play` that a handle uses."""

    state: Any
    content: Any

    @property
    def params(self) -> Struct: ...

    def put(self, *path: str, value: object) -> None: ...

    def set_fields(self, path: Path, fields: Mapping[str, object]) -> None: ...

    def add(self, part: str, id: str | None, /, **fields: object) -> str: ...


class Place(Struct, Generic[P, S]):
    """One sheet or record of the state, ready to be written."""

    _play: _Table
    path: Path

    @property
    def id(self) -> str:
        return self.path[-1]

    def set(self, *_: P.args, **fields: P.kwargs) -> Place[P, S]:
        """Sets the fields that are named, and leaves the rest."""
        if self.path:
            self._play.set_fields(self.path, fields)
        else:
            for part, value in fields.items():
                self._play.put(part, value=value)
        return self

    def put(self, value: S) -> None:
        """Replaces the whole record, or adds it under a new key."""
        self._play.put(*self.path, value=value)

    def drop(self) -> None:
        self._play.put(*self.path, value=UNSET)


class Handle(Generic[P, S]):
    """The struct at a path such as `characters.*`, where each `*` is a key. An empty path is the whole state.

    `CLOCK(play, id).filled` reads a field, and `CLOCK.at(play, id).set(filled=2)` writes one.
    """

    def __init__(self, pattern: str, struct: Callable[P, S]) -> None:
        self.pattern = pattern_of(pattern)
        self.struct = cast(type[S], struct)
        # Nearly every handle is on one sheet, or one of a collection, and rules use those at every turn.
        self._part = self.pattern[0] if self.pattern[1:] in ((), ("*",)) and self.pattern else ""

    def __call__(self, play: _Table, *keys: str) -> S:
        sheet: S
        if not self._part:
            sheet = _follow(play.state, self.pattern, keys)
        elif keys:
            sheet = getattr(play.state, self._part)[keys[0]]
        else:
            sheet = getattr(play.state, self._part)
        return sheet

    def all(self, play: _Table, *keys: str) -> Mapping[str, S]:
        """Gives every struct that the last `*` can stand for, by its key."""
        part = self._part
        found: Mapping[str, S] = getattr(play.state, part) if part else _follow(play.state, self.pattern[:-1], keys)
        return found

    def at(self, play: _Table, *keys: str) -> Place[P, S]:
        if self._part:
            return Place(play, (self._part, *keys))
        return Place(play, filled_in(self.pattern, keys))

    def new(self, play: _Table, id: str | None = None) -> Place[P, S]:
        """Adds a blank sheet to one of the table's collections, under a fresh id unless one is given."""
        return self.at(play, play.add(self.pattern[0], id))


class AddedFields(Handle[P, S]):
    """Fields that a module or a variant adds to a sheet that is already there."""


class AddedSheet(Handle[P, S]):
    """A sheet that a module or a variant adds to the table: one, as `ship`, or many, as `systems.*`."""

    def __init__(self, pattern: str, struct: Callable[P, S], *, shared: bool = False) -> None:
        super().__init__(pattern, struct)
        self.shared = shared
        """Whether any player may correct it by hand."""


class AddedKinds(Generic[S]):
    """Kinds of content that a module or a variant adds to the packs. Each field holds entries by id."""

    def __init__(self, struct: type[S]) -> None:
        self.struct = struct

    def __call__(self, play: _HasContent) -> S:
        return cast(S, play.content)


class AddedEntryFields(Generic[S]):
    """Fields that a module or a variant adds to each entry of a kind of content."""

    def __init__(self, kind: str, struct: type[S]) -> None:
        self.kind, self.struct = kind, struct

    def __call__(self, play: _Table, id: str) -> S:
        """Gives blank fields for an id that no pack knows, which is a write-in."""
        return cast(S, getattr(play.content, self.kind).get(id) or self.struct())


class AddedNumbers(Generic[S]):
    """Numbers that a module or a variant adds to the packs. Each is also a house rule."""

    def __init__(self, struct: type[S]) -> None:
        self.struct = struct

    def __call__(self, play: _Table) -> S:
        numbers: S = play.content.numbers
        return numbers


class AddedParams(Generic[S]):
    """Parameters that a module or a variant adds to some moves."""

    def __init__(self, struct: type[S], *moves: str) -> None:
        self.struct, self.moves = struct, moves

    def __call__(self, play: _Table) -> S:
        return self.of(play.params)

    def of(self, params: Struct) -> S:
        """Gives their defaults where the parameters lack them, as when one move calls another as a function."""
        return cast(S, params) if _has_fields(params.__class__, self.struct) else self.struct()


@cache
def _has_fields(struct: Any, of: Any) -> bool:
    return set(struct.__struct_fields__).issuperset(of.__struct_fields__)


def _follow(value: Any, pattern: Path, keys: Path) -> Any:
    rest = iter(keys)
    for step in pattern:
        value = value[next(rest)] if step == "*" else getattr(value, step)
    return value
