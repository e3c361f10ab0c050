"""Gives a sheet or an entry from another table the ids that its homebrew and its clocks have at this one."""

from collections.abc import Collection, Mapping

from msgspec import inspect

from highdie.engine.data.parsing import fields_of
from highdie.engine.schema import bare, ref_in, shape_of

_PROSE = ("name", "text")


class Renaming:
    """Replaces ids in plain data.

    A field's name, a fixed choice and a person's own words stay, even if they are spelled like one of the ids.
    """

    def __init__(self, kinds: Collection[str]) -> None:
        self._kinds = kinds
        self._ids: dict[str, dict[str, str]] = {}

    def add(self, kind: str, theirs: str, ours: str) -> None:
        self._ids.setdefault(theirs, {})[kind] = ours

    def entry(self, data: object, type: object) -> object:
        return self._renamed(data, shape_of(type), None)

    def sheet(self, data: Mapping[str, object], type: object) -> dict[str, object]:
        """Renames the ids in a sheet.

        A lone text on a sheet is an id only if its field is named for a kind, as `playbook` is.
        """
        shapes, renamed = fields_of(type), dict(data)
        for field in shapes.keys() & data.keys():
            kind = ref_in(shapes[field]) or self._kind_of(field)
            if kind or not isinstance(data[field], str):
                renamed[field] = self._renamed(data[field], shapes[field], kind)
        return renamed

    def _kind_of(self, field: str) -> str | None:
        return next((kind for kind in (field, f"{field}s", f"{field[:-1]}ies") if kind in self._kinds), None)

    def _renamed(self, data: object, shape: inspect.Type, kind: str | None) -> object:
        """Renames the ids in a value. `kind` is what the value, its items or its keys name, if that is known."""
        kind = ref_in(shape) or kind
        match data, bare(shape):
            case _, inspect.EnumType() | inspect.LiteralType():
                return data
            case str(), _:
                ids = self._ids.get(data, {})
                return next((id for each, id in ids.items() if not kind or each in kind.split(" or ")), data)
            case dict(), inspect.StructType(fields=fields):
                shapes = {each.encode_name: each.type for each in fields if each.name not in _PROSE}
                return data | {name: self._renamed(data[name], shapes[name], None) for name in shapes.keys() & data}
            case dict(), inspect.DictType(key_type=keys, value_type=values):
                return {self._renamed(key, keys, kind): self._renamed(each, values, None) for key, each in data.items()}
            case dict(), _:
                return {key: self._renamed(each, inspect.AnyType(), None) for key, each in data.items()}
            case list(), inner:
                items = getattr(inner, "item_type", inspect.AnyType())
                return [self._renamed(each, items, kind) for each in data]
        return data
