"""Reads and rewrites frozen state by path."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from sys import intern
from typing import Any, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import astuple, replace

from highdie.engine.data.memo import Memo
from highdie.engine.errors import Malformed, unknown
from highdie.engine.words import msg

Path = tuple[str, ...]
T = TypeVar("T")


_FIELDS = Memo[type, frozenset[str]](lambda kind: frozenset(kind.__struct_fields__ if issubclass(kind, Struct) else ()))
"""The names of each struct type's fields. Any other type has none. Asking this is quicker than isinstance."""


def value_at(root: object, path: Path) -> Any:
    """Gives the value at a path through structs, dicts and lists, or UNSET."""
    for key in path:
        if type(root) is dict:
            root = root.get(key, UNSET)
        elif key in _FIELDS[type(root)]:
            root = getattr(root, key)
        elif isinstance(root, dict):
            root = root.get(key, UNSET)
        elif isinstance(root, list | tuple) and key in map(str, range(len(root))):
            root = root[int(key)]
        else:
            return UNSET
    return root


def with_value(root: Any, path: Path, value: Any) -> Any:
    """Gives a copy of `root` with a new value at the path. UNSET removes a dict's key or a list's item."""
    key, rest = path[0], path[1:]
    if _FIELDS[type(root)]:
        return replace(root, **{key: with_value(getattr(root, key), rest, value) if rest else value})
    if isinstance(root, dict):
        copy = root.copy()
        copy[key] = value = with_value(root.get(key, UNSET), rest, value) if rest else value
        if value is UNSET:
            del copy[key]
        return copy
    if rest:
        value = with_value(value_at(root, (key,)), rest, value)
    return (*root[: int(key)], *(() if value is UNSET else (value,)), *root[int(key) + 1 :])


def pattern_of(dotted: str) -> Path:
    """Splits a dotted path. Its steps are interned, because a struct finds an interned field's name sooner."""
    return tuple(map(intern, filter(None, dotted.split("."))))


@lru_cache(maxsize=4096)
def filled_in(pattern: Path, keys: Path) -> Path:
    """Gives a pattern with a key in the place of each `*`."""
    rest = iter(keys)
    return tuple([next(rest) if step == "*" else step for step in pattern])


def strings_in(data: object) -> Iterator[str]:
    """Gives every string in plain data, keys included, which is every id that it could name."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from strings_in(each)


def parts_in(value: object, kind: type[T]) -> Iterator[T]:
    """Gives every struct of some type within a value."""
    waiting: list[Any] = [value]
    while waiting:
        part = waiting.pop()
        if _FIELDS[type(part)]:
            if issubclass(type(part), kind):
                yield part
            waiting += filter(None, reversed(astuple(part)))
        elif type(part) is not str and isinstance(part, (tuple, dict)):
            waiting += reversed(part.values() if isinstance(part, dict) else part)


def overlap(a: Path, b: Path) -> bool:
    """Tells whether one path is, or leads into, the other."""
    return a[: len(b)] == b[: len(a)]


def no_such_path(path: Path, read: Callable[[Path], Any]) -> Malformed:
    """Names the first step of a path that leads nowhere, and what could stand there."""
    found = next((size for size in range(1, len(path)) if read(path[:size]) is UNSET), len(path)) - 1
    options = read(path[:found])
    prefix = "".join(step + "." for step in path[:found])
    names = [f"{prefix}{name}" for name in options] if isinstance(options, dict) else []
    return unknown(msg("path"), prefix + path[found], names)
