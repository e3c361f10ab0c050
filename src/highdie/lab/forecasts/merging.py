"""Gives a state a key by which equal ones are merged: how it differs from the start, bookkeeping aside.

Its cost follows what has changed.
"""

from collections.abc import Collection, Hashable

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from highdie.engine.play import oldest_first
from highdie.lab.forecasts.tracing import known


def difference(start: object, now: object, bookkeeping: Collection[str]) -> Hashable:
    """Gives the difference, or None if nothing that matters differs."""
    if isinstance(now, Struct) and type(now) is type(start):
        fields = zip(now.__struct_fields__, astuple(start), astuple(now), strict=True)
        pairs = [pair for pair in fields if pair[1] is not pair[2] and pair[0] not in bookkeeping]
        found = [
            (name, _asked(old, new, bookkeeping) if name == "prompts" else difference(old, new, bookkeeping))
            for name, old, new in pairs
        ]
    elif isinstance(now, dict) and isinstance(start, dict):
        pairs = [(key, start.get(key, UNSET), now.get(key, UNSET)) for key in start.keys() | now.keys()]
        found = [(key, difference(old, new, bookkeeping)) for key, old, new in pairs if old is not new]
    else:
        return None if start == now else (frozen(now, bookkeeping),)
    return frozenset(each for each in found if each[1] is not None) or None


def frozen(value: object, without: Collection[str] = ()) -> Hashable:
    value = known(value)
    if isinstance(value, Struct):
        kept = (name for name in value.__struct_fields__ if name not in without)
        return type(value), *(frozen(getattr(value, name), without) for name in kept)
    if isinstance(value, dict):
        return frozenset((key, frozen(item, without)) for key, item in value.items())
    return tuple(frozen(item, without) for item in value) if isinstance(value, list | tuple) else value


def _asked(start: dict[str, object], now: dict[str, object], bookkeeping: Collection[str]) -> Hashable:
    """Gives the open prompts as a key, or None if they are as at the start.

    Prompts count by what they ask and in which order, not by their ids or those of the rolls behind them.
    """
    without = ("id", *bookkeeping)
    old, new = (tuple(frozen(each[id], without) for id in oldest_first(each)) if each else () for each in (start, now))
    return None if old == new else new
