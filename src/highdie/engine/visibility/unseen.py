"""Keeps a seat's edit from dropping a secret, which that seat was never shown and so cannot send back."""

from collections.abc import Sequence
from typing import TypeGuard

from msgspec import inspect

from highdie.engine.schema import JsonObject, bare, ref_in
from highdie.engine.visibility.views import SeatView

Rows = Sequence[dict[str, object]]


def with_unseen(view: SeatView, shape: inspect.StructType, old: JsonObject, new: JsonObject) -> dict[str, object]:
    """Gives a `new` record with each id of the `old` that the seat cannot see, unless it names another there."""
    kept = dict(new)
    for field in shape.fields:
        name, inner = field.encode_name, bare(field.type)
        row = bare(inner.item_type) if isinstance(inner, inspect.VarTupleType) else None
        was, now = old.get(name), new.get(name)
        if isinstance(was, str) and now is None and (kind := ref_in(field.type)) and view.withholds(kind, was):
            kept[name] = was
        elif isinstance(row, inspect.StructType) and _are_rows(was) and _are_rows(now):
            kept[name] = _rows(view, row, was, now)
    return kept


def _are_rows(value: object) -> TypeGuard[Rows]:
    return isinstance(value, list | tuple) and all(isinstance(each, dict) for each in value)


def _rows(view: SeatView, shape: inspect.StructType, old: Rows, new: Rows) -> list[dict[str, object]]:
    """Applies `with_unseen` to a list. An unchanged row is matched wherever it has moved, and the rest in order."""
    defaults = {each.encode_name: each.default for each in shape.fields}
    left, same = list(old), {}
    for place, row in enumerate(new):
        alike = (each for each in left if defaults | with_unseen(view, shape, each, row) == defaults | each)
        if (found := next(alike, None)) is not None:
            left.remove(found)
            same[place] = found
    rest = iter(left)
    return [with_unseen(view, shape, same[at] if at in same else next(rest, {}), row) for at, row in enumerate(new)]
