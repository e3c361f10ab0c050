"""Reading and rewriting frozen state by path."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from highdie.engine.errors import Malformed, unknown
from highdie.engine.words import msg

Path = tuple[str, ...]


def value_at(root: Any, path: Path) -> Any:
    """The value at a path through structs, dicts and lists, or UNSET."""
    for key in path:
        if isinstance(root, dict):
            root = root.get(key, UNSET)
        elif isinstance(root, Struct):
            root = getattr(root, key) if key in root.__struct_fields__ else UNSET
        elif isinstance(root, list | tuple) and key in map(str, range(len(root))):
            root = root[int(key)]
        else:
            return UNSET
    return root


def with_value(root: Any, path: Path, value: Any) -> Any:
    """A copy of `root` with a new value at the path. UNSET removes a dict's key or a list's item."""
    key = path[0]
    if len(path) > 1:
        value = with_value(value_at(root, path[:1]), path[1:], value)
    if isinstance(root, Struct):
        return replace(root, **{key: value})
    if isinstance(root, list | tuple):
        return (*root[: int(key)], *(() if value is UNSET else (value,)), *root[int(key) + 1 :])
    copy = {**root, key: value}
    if value is UNSET:
        del copy[key]
    return copy


def overlap(a: Path, b: Path) -> bool:
    """Whether one path is, or leads into, the other."""
    return a[: len(b)] == b[: len(a)]


def no_such_path(path: Path, read: Callable[[Path], Any]) -> Malformed:
    """Names the first step of a path that leads nowhere, and what could stand there."""
    found = next((size for size in range(1, len(path)) if read(path[:size]) is UNSET), len(path)) - 1
    options = read(path[:found])
    prefix = "".join(step + "." for step in path[:found])
    names = [f"{prefix}{name}" for name in options] if isinstance(options, dict) else []
    return unknown(msg("path"), prefix + path[found], names)
