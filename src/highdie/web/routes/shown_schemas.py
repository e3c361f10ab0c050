"""Gives the JSON Schema of a value as `SeatView.show` gives it, which is not how it is stored."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_type_hints

from msgspec import inspect

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.paths import Path
from highdie.engine.moves import Step
from highdie.engine.schema import Json, Sheet, marks, shape_of
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Secret, Term

Schema = dict[str, Json]
TEXT: Schema = {"type": "string"}
NULL: Schema = {"type": "null"}
_PLAIN: dict[type, str] = {
    inspect.StrType: "string",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def any_of(choices: list[Schema]) -> Schema:
    distinct = [each for at, each in enumerate(choices) if each not in choices[:at]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


class ShownSchemas:
    """Describes one game's results and views, and gathers the `components` that they name."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._names: dict[type, str] = {}
        self.components: dict[str, Schema] = {}

    def result_of(self, rule: Callable[..., object]) -> Schema:
        """Gives the schema of a rule's result. A function that does not say what it returns may return anything."""
        rule = rule.func if isinstance(rule, partial) else rule.rule if isinstance(rule, Step) else rule
        return self._schema(shape_of(get_type_hints(rule, include_extras=True).get("return", Any)))

    def view(self) -> Schema:
        view = self._object(self._rules.state_type)
        for part, kind in self._rules.part_types.items():
            many = part in self._rules.collections
            if derived := self._derived((part, "*") if many else (part,)):
                # `properties` says nothing of a null, which a part that is not in play may be.
                sheet = self._schema(shape_of(kind)) | {"properties": derived}
                view["properties"][part] = {"type": "object", "additionalProperties": sheet} if many else sheet
        return view

    def _derived(self, pattern: Path) -> dict[str, Schema]:
        return {name: self.result_of(each.read) for name, each in self._rules.derived.get(pattern, {}).items()}

    def _schema(self, shape: inspect.Type) -> Schema:
        match shape:
            case inspect.Metadata():
                own = self._schema(shape.type)
                # The id of a secret sheet is withheld.
                withheld = marks(shape).get("ref") in self._rules.collections
                return any_of([own, NULL]) if withheld else own
            case inspect.UnionType():
                return any_of([self._schema(each) for each in shape.types])
            case inspect.EnumType():
                return {"enum": [member.value for member in shape.cls]}
            case inspect.LiteralType():
                return {"enum": list(shape.values)}
            case inspect.CollectionType():
                return {"type": "array", "items": self._schema(shape.item_type)}
            case inspect.TupleType():
                return {"type": "array", "prefixItems": [self._schema(each) for each in shape.item_types]}
            case inspect.NamedTupleType():
                return {"type": "array", "prefixItems": [self._schema(each.type) for each in shape.fields]}
            case inspect.DictType():
                return {"type": "object", "additionalProperties": self._schema(shape.value_type)}
            case inspect.StructType():
                return TEXT if shape.cls in (Message, Term, Secret) else self._named(shape.cls)
        return {"type": _PLAIN[type(shape)]} if type(shape) in _PLAIN else {}

    def _named(self, struct: type) -> Schema:
        if struct not in self._names:
            name = f"{self._rules.game.id}.{struct.__name__}"
            self._names[struct] = f"{name}{len(self._names)}" if name in self._names.values() else name
            self.components[self._names[struct]] = self._object(struct)
        return reference(self._names[struct])

    def _object(self, struct: type) -> Schema:
        """Gives a struct's schema, in which a field that only the GM sees is not required."""
        shape = shape_of(struct)
        assert isinstance(shape, inspect.StructType)
        fields = {each.name: each.type for each in shape.fields if not marks(each.type).get("stowed")}
        properties = {name: self._schema(each) for name, each in fields.items()}
        required = [name for name, each in fields.items() if not issubclass(struct, Sheet) or marks(each).get("shown")]
        if issubclass(struct, Prompt):
            properties |= {"prompt": TEXT, "question": TEXT, "for_gm": {"type": "boolean"}}
        return {"type": "object", "properties": properties, "required": required}
