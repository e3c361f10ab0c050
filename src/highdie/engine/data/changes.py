"""What a move changed, field by field."""

from collections.abc import Collection
from itertools import compress
from operator import is_not
from typing import Any

from msgspec import UNSET, Struct, to_builtins
from msgspec.structs import astuple

from highdie.engine.data.paths import Path
from highdie.engine.schema import Json


class Change(Struct, frozen=True):
    """`old` is UNSET for something new, and `new` for something removed."""

    path: Path
    old: Json = UNSET
    new: Json = UNSET


def differences(path: Path, old: object, new: object) -> list[Change]:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [Change(path, old, new)]
    found: list[Change] = []
    for key, before in old.items():
        if before != (after := new.get(key, UNSET)):
            if type(before) is dict and after is not UNSET:
                found += differences((*path, key), before, after)
            else:
                found.append(Change((*path, key), before, after))
    if not new.keys() <= old.keys():
        found += [
            Change((*path, key), UNSET, after) for key, after in new.items() if key not in old and after is not UNSET
        ]
    return found


def rewritten(old: Any, new: Any) -> list[str] | None:
    """Gives the fields in which two values of one sheet may differ, or None if they are not that.

    State is frozen, so a field that a move left alone is the very same object.
    """
    if type(old) is not type(new) or not isinstance(new, Struct):
        return None
    return list(compress(new.__struct_fields__, map(is_not, astuple(old), astuple(new))))


def stored_differences(part: Path, old: object, new: object, names: Collection[str] | None = None) -> list[Change]:
    """Gives the differences between two typed values of a part, as plain data. `names` are those `rewritten`."""
    if names is None and (names := rewritten(old, new)) is None:
        return differences(part, *(each if each is UNSET else to_builtins(each) for each in (old, new)))
    before, after = {}, {}
    for name in names:
        before[name], after[name] = getattr(old, name), getattr(new, name)
    return differences(part, *to_builtins((before, after)))
