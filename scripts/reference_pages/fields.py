"""Describes the fields of a record: their types, their defaults and the docstrings that follow them."""

import ast
import inspect
import sys
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec import NODEFAULT, Struct
from msgspec import inspect as shapes

from highdie.engine import limits
from highdie.engine.schema import marks, shape_of
from reference_pages.markdown import Rows, code, literal

_PLAIN = {shapes.BoolType: "true or false", shapes.StrType: "text", shapes.FloatType: "number"}


def docstrings(body: Sequence[ast.stmt]) -> dict[str, str]:
    """Gives the docstring that follows each assignment. Python keeps none of them, so they are read from the source."""
    found = {}
    for statement, following in pairwise(body):
        match statement, following:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = text
    return found


@cache
def statements(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(sys.modules[module])).body


def notes(*records: type) -> dict[str, str]:
    found: dict[str, str] = {}
    for base in (base for record in records for base in reversed(record.__mro__)):
        if base.__module__.startswith("highdie."):
            for each in statements(base.__module__):
                if isinstance(each, ast.ClassDef) and each.name == base.__name__:
                    found |= docstrings(each.body)
    return found


def fields_of(record: type[Struct]) -> tuple[shapes.Field, ...]:
    shape = shape_of(record)
    assert isinstance(shape, shapes.StructType)
    return shape.fields


def keys(record: type[Struct], *added: type[Struct], without: Collection[str] = ()) -> Rows:
    """Lists a record's fields. `added` are the records from which modules and variants gave it more."""
    yield "Name", "Takes", "Default", "Meaning"
    meanings = notes(record, *added)
    for each in fields_of(record):
        if each.name not in without:
            yield code(each.encode_name), described(each.type), _default(each), meanings.get(each.name, "")


def _default(field: shapes.Field) -> str:
    if field.required:
        return "required"
    return "" if field.default is NODEFAULT or field.default in (None, "", ()) else literal(field.default)


def described(shape: shapes.Type) -> str:
    if kind := marks(shape).get("ref"):
        return f"id in `{kind}`"
    match shape:
        case shapes.Metadata(type=inner):
            return described(inner)
        case shapes.UnionType(types=types):
            return " or ".join(dict.fromkeys(described(each) for each in types if each != shapes.NoneType()))
        case shapes.EnumType(cls=members):
            return "one of " + code(*(str(each.value) for each in members))
        case shapes.LiteralType(values=values):
            return "one of " + code(*map(str, values))
        case shapes.IntType(ge=int(least), le=int(most)) if most < limits.NUMBER:
            return f"number from {least} to {most}"
        case shapes.IntType(ge=int(least)) if least >= 0:
            return f"number from {least}"
        case shapes.IntType():
            return "number"
        case shapes.CollectionType(item_type=item):
            return f"list of ({described(item)})"
        case shapes.TupleType(item_types=items):
            return f"list of {len(items)} ({', '.join(map(described, items))})"
        case shapes.DictType(key_type=key, value_type=value):
            return f"mapping from ({described(key)}) to ({described(value)})"
        case shapes.StructType(cls=record):
            return f"record *{record.__name__}*"
    return _PLAIN.get(type(shape), "any value")


def records_in(*outer: type[Struct]) -> list[type[Struct]]:
    """Gives every record that the fields of some others can hold, however deep, by name."""
    found: dict[type[Struct], None] = {}

    def inside(shape: object) -> Iterator[type[Struct]]:
        if isinstance(shape, shapes.StructType):
            yield shape.cls
        elif isinstance(shape, shapes.Type | shapes.Field | tuple):
            parts = shape if isinstance(shape, tuple) else [getattr(shape, name) for name in shape.__struct_fields__]
            for part in parts:
                yield from inside(part)

    waiting = list(outer)
    while waiting:
        new = [each for each in inside(fields_of(waiting.pop())) if each not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return sorted(found, key=lambda each: (each.__name__, each.__module__))
