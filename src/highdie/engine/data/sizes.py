"""Limits the length of every list and mapping in a move's parameters or on a sheet."""

from collections.abc import Iterable
from functools import cache
from itertools import compress

from msgspec import Struct, inspect
from msgspec.structs import astuple

from highdie.engine import limits
from highdie.engine.data.memo import Memo
from highdie.engine.data.parsing import fields_of, marked_in
from highdie.engine.errors import Malformed, Refused
from highdie.engine.schema import Json, bare
from highdie.engine.words import Message, msg

_NESTED = (dict, list, tuple)
_NESTS = Memo[type, bool](lambda kind: issubclass(kind, (Struct, *_NESTED)))
"""Whether a value of each type can be a list or a mapping, or hold one."""


def check_given(data: Json, kind: type[Struct]) -> None:
    """Looks at parameters before they are parsed.

    A stowed one is a whole file, which is limited in bytes, and one of no set type is limited where it is put.
    """
    for name, value in data.items():
        if isinstance(value, _NESTED) and name in (shapes := _unstowed(kind)):
            _check_plain(value, shapes[name], name)


def check_growth(old: object, new: object, field: str, names: Iterable[str] | None = None) -> None:
    """Looks at the changed fields of a sheet. A list that was already too long may stay as it is, or shrink."""
    if isinstance(new, Struct):
        for name in compress(new.__struct_fields__, astuple(new)) if names is None else names:
            if _NESTS[type(value := getattr(new, name))] and value is not (before := getattr(old, name, None)):
                check_growth(before, value, name)
    elif isinstance(new, _NESTED) and new is not old:
        limit = limits.PROMPTS if field == "prompts" else limits.ITEMS
        if len(new) > limit and len(new) > (len(old) if isinstance(old, _NESTED) else 0):
            waiting = msg("{limit} decisions already wait on that sheet. Answer some first.", limit=limit)
            raise Refused("too_many", waiting if field == "prompts" else _too_long(field))
        if isinstance(new, dict):
            held = old if isinstance(old, dict) else {}
            for key, item in new.items():
                if _NESTS[type(item)] and item is not (before := held.get(key)):
                    check_growth(before, item, field)
        else:
            for item in new:
                if _NESTS[type(item)] and not (isinstance(old, tuple | list) and item in old):
                    check_growth(None, item, field)


def _check_plain(data: object, shape: inspect.Type, field: str) -> None:
    if not isinstance(data, _NESTED) or isinstance(shape, inspect.AnyType):
        return
    if len(data) > limits.ITEMS:
        raise Malformed(_too_long(field))
    items = data.values() if isinstance(data, dict) else data
    if not any(map(_NESTS.__getitem__, map(type, items))):
        return
    match shape:
        case inspect.StructType() if isinstance(data, dict):
            check_given(data, shape.cls)
        case inspect.DictType(value_type=inner) | inspect.VarTupleType(item_type=inner):
            for item in items:
                _check_plain(item, bare(inner), field)
        case inspect.UnionType():
            for each in shape.types:
                _check_plain(data, bare(each), field)


@cache
def _unstowed(kind: object) -> dict[str, inspect.Type]:
    return {name: bare(shape) for name, shape in fields_of(kind).items() if name not in marked_in(kind, "stowed")}


def _too_long(field: str) -> Message:
    return msg("“{field}” holds at most {limit} entries.", field=field, limit=limits.ITEMS)
