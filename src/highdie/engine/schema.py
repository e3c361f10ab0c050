"""The base types of state, parameters and content, and the marks that their fields can carry."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from msgspec import Meta, Struct, inspect

from highdie.engine import limits

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = [
    "JOINABLE",
    "PERSONAL",
    "Count",
    "Id",
    "Kept",
    "Level",
    "Name",
    "Number",
    "Offerable",
    "Record",
    "Sheet",
    "Shown",
    "Text",
    "ref",
    "replace",
]

T = TypeVar("T")

Json = Any
"""Plain data of unknown shape, for the places where input is parsed or output is written."""

JsonObject = Mapping[str, object]
"""Plain data by name, such as a step, that is only handed on. The type checker lets nobody assume its shape."""


class Record(Struct, frozen=True, kw_only=True):
    """A small value, a result or a move's parameters. Whoever sees it sees all of it."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A part of the state. Players see only its `Shown` fields, and none of it while `secret` is true."""


Shown = Annotated[T, Meta(extra={"shown": True})]
"""Puts a sheet's field on the players' allow-list."""

Kept = Annotated[T, Meta(extra={"shown": True, "kept": True})]
"""Bookkeeping that the rules keep: players see it, and only the GM can set it by hand."""

Stowed = Annotated[T, Meta(extra={"stowed": True})]
"""A bulky part of the state, or a bulky parameter. No view and no line of the log carries it."""

Name = Annotated[str, Meta(max_length=limits.NAME)]
Text = Annotated[str, Meta(max_length=limits.NOTE)]
# Python's `$` lets a last newline through, and JSON Schema has no `\Z`.
ID_PATTERN = r"^[\w-]+\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN, max_length=limits.NAME, extra_json_schema={"pattern": r"^[\w-]+$"})]
Number = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Length = Annotated[int, Meta(ge=1, le=100)]
Level = Annotated[int, Meta(ge=1, le=limits.NUMBER)]

JOINABLE = Meta(extra={"joinable": True})
"""Marks a parameter that names other characters, whose players may join it or leave it."""

PERSONAL = Meta(extra={"personal": True})
"""Marks a parameter keyed by character, each key of which only that character's player fills in."""

Offerable = Annotated[Name, Meta(extra={"offerable": True})]
"""Text that anyone may suggest, such as a bargain."""


def ref(kind: str, noun: str) -> Meta:
    """Marks a string as the id of one of a kind: a dotted path to sheets in the state, or a kind of content.

    Several kinds, none of which has secret sheets, can be joined with ` or `.
    """
    return Meta(description=f"The id of one of the table's {kind}.", extra={"ref": kind, "noun": noun})


@cache
def shape_of(annotation: object) -> inspect.Type:
    return inspect.type_info(annotation)


def marks(shape: inspect.Type) -> dict[str, Any]:
    return (shape.extra or {}) if isinstance(shape, inspect.Metadata) else {}


def bare(shape: inspect.Type) -> inspect.Type:
    """Gives the shape without its marks, and without the `None` of an optional value."""
    if isinstance(shape, inspect.Metadata):
        return bare(shape.type)
    if isinstance(shape, inspect.UnionType):
        others = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
        if len(others) == 1:
            return bare(others[0])
    return shape


def ref_in(shape: inspect.Type) -> str | None:
    """Gives the kind that a value names: itself, as its items or as its keys."""
    if kind := marks(shape).get("ref"):
        return str(kind)
    match shape:
        case inspect.Metadata(type=inner) | inspect.VarTupleType(item_type=inner) | inspect.DictType(key_type=inner):
            return ref_in(inner)
        case inspect.UnionType(types=types):
            return next(filter(None, map(ref_in, types)), None)
    return None
