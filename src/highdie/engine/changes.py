"""What a move changed, field by field."""

from collections.abc import Iterator

from msgspec import UNSET, Struct

from highdie.engine.paths import Path
from highdie.engine.schema import Json


class Change(Struct, frozen=True):
    """`old` is UNSET for something new, and `new` for something removed."""

    path: Path
    old: Json = UNSET
    new: Json = UNSET


def differences(path: Path, old: Json, new: Json) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            before, after = old.get(key, UNSET), new.get(key, UNSET)
            if before != after:
                yield from differences((*path, key), before, after)
    elif old != new:
        yield Change(path, old, new)
