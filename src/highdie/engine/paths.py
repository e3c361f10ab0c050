"""Reading and rewriting frozen state by path."""

from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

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
