"""This module holds every list and mapping, in a move's parameters or on a sheet, to a stated length."""

from typing import Any

from msgspec import Struct, inspect

from highdie.engine import limits
from highdie.engine.data.changes import rewritten
from highdie.engine.data.parsing import fields_of, marked_in
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Malformed, Refused
from highdie.engine.schema import Json, bare
from highdie.engine.words import Message, msg

_NESTED = (dict, list, tuple)
_PLAIN = frozenset({str, int, bool, type(None)})


def check_given(data: Json, kind: type[Struct]) -> None:
    """Looks at parameters before they are parsed.

    A stowed one is a whole file, which is limited in bytes, and one of no set type is limited where it is put.
    """
    for name, value in data.items():
        if isinstance(value, _NESTED) and name in fields_of(kind) and name not in marked_in(kind, "stowed"):
            _check_plain(value, fields_of(kind)[name], name)


def check_growth(old: Any, new: Any, field: str) -> None:
    """Looks at what a move has changed. A list that was already too long may stay as it is, or shrink."""
    if isinstance(new, Struct):
        names = rewritten(old, new)
        for name in new.__struct_fields__ if names is None else names:
            if type(value := getattr(new, name)) not in _PLAIN:
                check_growth(getattr(old, name, None), value, name)
    elif isinstance(new, _NESTED) and new is not old:
        limit = limits.PROMPTS if field == "prompts" else limits.ITEMS
        if len(new) > max(limit, len(old) if isinstance(old, _NESTED) else 0):
            waiting = msg("{limit} decisions already wait on that sheet. Answer some first.", limit=limit)
            raise Refused("too_many", waiting if field == "prompts" else _too_long(field))
        if isinstance(new, dict):
            for key, item in new.items():
                if item is not (before := value_at(old, (key,))):
                    check_growth(before, item, field)
        else:
            olds = old if isinstance(old, tuple | list) else ()
            for item in new:
                if isinstance(item, (Struct, *_NESTED)) and item not in olds:
                    check_growth(None, item, field)


def _check_plain(data: object, shape: inspect.Type, field: str) -> None:
    if not isinstance(data, _NESTED) or isinstance(shape := bare(shape), inspect.AnyType):
        return
    if len(data) > limits.ITEMS:
        raise Malformed(_too_long(field))
    match shape:
        case inspect.StructType() if isinstance(data, dict):
            check_given(data, shape.cls)
        case inspect.DictType(value_type=inner) | inspect.VarTupleType(item_type=inner):
            for item in data.values() if isinstance(data, dict) else data:
                _check_plain(item, inner, field)
        case inspect.UnionType():
            for each in shape.types:
                _check_plain(data, each, field)


def _too_long(field: str) -> Message:
    return msg("“{field}” holds at most {limit} entries.", field=field, limit=limits.ITEMS)
