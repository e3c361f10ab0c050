"""Turns plain data into typed values, with errors that name the cause and suggest a near match."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import inspect

from highdie.engine import limits
from highdie.engine.data.mistakes import plainly
from highdie.engine.errors import Malformed, Refused, unknown
from highdie.engine.schema import Json, marks, shape_of
from highdie.engine.words import Word, msg

T = TypeVar("T")
Known = Callable[[str], Collection[str] | None]
"""The ids of a kind that may be named, or None to accept any."""

_SURROGATE = re.compile("[\ud800-\udfff]")
"""Half a character, which a Python string can hold and no file or database can."""

_NESTED = (dict, list, tuple)
_Keys = dict[str, tuple[inspect.Type, tuple["_Naming", ...]]]
_KEYS: dict[type, _Keys] = {}


def parse(data: object, into: type[T], known: Known = lambda _: None) -> T:
    annotation: Any = into
    check_names(data, shape_of(annotation), known)
    return convert(data, into)


def convert(data: object, into: type[T]) -> T:
    try:
        return msgspec.convert(data, into, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Malformed(plainly(error)) from None


def as_stored(value: T, what: Word) -> T:
    """Gives a bulky value by way of JSON, so that the table holds just what it will read back from a store."""
    try:
        data = msgspec.json.encode(value)
    except (TypeError, UnicodeError) as error:
        raise Malformed(msg("{what} holds only plain data: {problem}.", what=what, problem=str(error))) from None
    if len(data) > limits.PACK_BYTES:
        raise Refused("too_large", msg("{what} is at most {size} MB.", what=what, size=limits.PACK_BYTES // 10**6))
    return msgspec.json.decode(data, type=type(value))


def check_nesting(data: object, room: int = limits.NESTING) -> None:
    if isinstance(data, _NESTED):
        if room == 0:
            raise too_deep()
        for item in data.values() if isinstance(data, dict) else data:
            check_nesting(item, room - 1)


def too_deep() -> Malformed:
    return Malformed(msg("That is nested more than {limit} deep.", limit=limits.NESTING))


def check_names(data: object, shape: inspect.Type, known: Known, field: str = "value") -> None:
    """Refuses unknown fields, choices and ids. Wrong types are left for `convert` to report."""
    if isinstance(data, str):
        _check_name(data, _namings(shape), known, field)
    elif isinstance(data, _NESTED):
        _check_contents(data, shape, known, field)


class _Naming(NamedTuple):
    """A list that a string must be in: the ids of a kind, with its noun, or else some fixed choices."""

    kind: str = ""
    noun: str = ""
    choices: Collection[str] = ()


def _namings(shape: inspect.Type) -> tuple[_Naming, ...]:
    match shape:
        case inspect.Metadata():
            marked = marks(shape)
            return (_Naming(marked["ref"], marked["noun"]),) if marked.get("ref") else _namings(shape.type)
        case inspect.EnumType():
            return (_Naming(choices=_choices(shape.cls)),)
        case inspect.LiteralType():
            return (_Naming(choices=[str(value) for value in shape.values]),)
        case inspect.UnionType():
            return tuple(naming for each in shape.types for naming in _namings(each))
    return ()


def _check_name(name: str, namings: Iterable[_Naming], known: Known, field: str) -> None:
    if not name.isascii() and _SURROGATE.search(name):
        raise Malformed(msg("{place}: this is not valid Unicode text.", place=field))
    for kind, noun, choices in namings:
        names = known(kind) if kind else choices
        if names is not None and name not in names:
            raise unknown(noun or field, name, names)


def _check_contents(data: Json, shape: inspect.Type, known: Known, field: str) -> None:
    # Every move comes through here, and comparing types is quicker than `match`.
    while type(shape) is inspect.Metadata:
        shape = shape.type
    if type(shape) is inspect.StructType and isinstance(data, dict):
        if shape.tag_field and data.get(shape.tag_field, shape.tag) != shape.tag:
            return
        fields = _KEYS.get(shape.cls) or _keys_in(shape)
        for name, value in data.items():
            if name not in fields:
                if name != shape.tag_field:
                    raise unknown(msg("field"), name, fields)
            elif isinstance(value, str):
                _check_name(value, fields[name][1], known, name)
            elif isinstance(value, _NESTED):
                _check_contents(value, fields[name][0], known, name)
    elif type(shape) is inspect.DictType and isinstance(data, dict):
        for key, value in data.items():
            check_names(key, shape.key_type, known, field)
            check_names(value, shape.value_type, known, field)
    elif type(shape) is inspect.VarTupleType and not isinstance(data, dict):
        for item in data:
            check_names(item, shape.item_type, known, field)
    elif type(shape) is inspect.UnionType:
        for each in shape.types:
            _check_contents(data, each, known, field)
    elif type(shape) is inspect.AnyType:
        check_nesting(data)


@cache
def fields_of(struct: object) -> dict[str, inspect.Type]:
    shape = shape_of(struct)
    assert isinstance(shape, inspect.StructType)
    return {field.name: field.type for field in shape.fields}


def _keys_in(shape: inspect.StructType) -> _Keys:
    """Gives a struct's fields as they are written, where one such as `if` is no name in Python."""
    return _KEYS.setdefault(
        shape.cls, {field.encode_name: (field.type, _namings(field.type)) for field in shape.fields}
    )


@cache
def marked_in(struct: object, mark: str) -> frozenset[str]:
    """Gives the names of the fields that carry a mark, such as `kept` or `stowed`."""
    return frozenset(name for name, shape in fields_of(struct).items() if marks(shape).get(mark))


@cache
def _choices(enum: Any) -> tuple[str, ...]:
    return tuple(member.value for member in enum)


@cache
def kinds_of(content: Any) -> dict[str, Any]:
    """Gives the type of the entries of each kind of content, and that of the numbers."""
    hints = get_type_hints(content, include_extras=False)
    return {name: hints[name] if name == "numbers" else get_args(hints[name])[1] for name in content.__struct_fields__}
