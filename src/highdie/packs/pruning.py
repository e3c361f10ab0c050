"""Takes out of merged content whatever concerns a module that is off or is not installed."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import UNSET, inspect

from highdie.engine.mechanics.vocabulary import ROLLS
from highdie.engine.modifiers import Modifier
from highdie.engine.schema import Json, JsonObject, marks, ref_in, shape_of

Entries = dict[str, dict[str, Json]]


def with_own_rolls(
    lists: Mapping[str, Collection[str]], merged: Mapping[str, JsonObject]
) -> dict[str, Collection[str]]:
    """Gives the ids of a game's open lists, with the packs' moves among the rolls."""
    return {kind: [*ids, *merged.get("moves", ())] if kind == ROLLS else ids for kind, ids in lists.items()}


class Pruner:
    """`ids` are those of the game's open lists, and `facts` the types of what a modifier may ask about."""

    def __init__(self, content: Any, ids: Mapping[str, Collection[str]], facts: Mapping[str, Any]) -> None:
        self._shape, self._lists, self._facts = shape_of(content), ids, facts
        self.write_ins: dict[str, set[str]] = {}
        """The ids, by kind, that are still named although their entries have gone."""
        self._known: Mapping[str, Collection[str]] = {}

    def settled(self, merged: Entries) -> Entries:
        """Prunes until nothing names what has gone, since an entry that goes may be named by another."""
        while (left := self.once(merged, merged)) != merged:
            merged = left
        return merged

    def once(self, entries: Entries, among: Entries) -> Entries:
        """Gives the entries without unknown kinds and fields, and without the ids that are not `among` those."""
        self._known = {**among, **with_own_rolls(self._lists, among)}
        pruned: Entries = self._pruned(entries, self._shape)
        return pruned

    def _pruned(self, data: object, shape: inspect.Type) -> Json:
        """Gives UNSET for what has to go."""
        match shape:
            case inspect.Metadata() if isinstance(data, str) and (kind := marks(shape).get("ref")):
                return data if data in self._known.get(kind, ()) or data in marks(shape).get("also", ()) else UNSET
            case inspect.Metadata():
                return self._pruned(data, shape.type)
            case inspect.UnionType():
                for each in shape.types:
                    data = self._pruned(data, each)
            case inspect.StructType() if isinstance(data, dict):
                return self._record(data, shape)
            case inspect.DictType() if isinstance(data, dict):
                kept = (key for key in data if self._pruned(key, shape.key_type) is not UNSET)
                return {key: item for key in kept if (item := self._pruned(data[key], shape.value_type)) is not UNSET}
            case inspect.VarTupleType() if isinstance(data, list | tuple):
                return type(data)(item for each in data if (item := self._pruned(each, shape.item_type)) is not UNSET)
        return data

    def _record(self, data: dict[str, Json], shape: inspect.StructType) -> object:
        left = {}
        for field in shape.fields:
            if field.encode_name in data:
                value = self._pruned(data[field.encode_name], field.type)
                if value is UNSET and field.required:
                    return UNSET
                # One optional id stays, as a write-in would, because leaving it out can mean something else.
                if value is UNSET and (kind := ref_in(field.type)):
                    self.write_ins.setdefault(kind, set()).add(data[field.encode_name])
                left[field.encode_name] = data[field.encode_name] if value is UNSET else value
        if issubclass(shape.cls, Modifier) and not self._can_hold(left.get("when", {})):
            return UNSET
        return UNSET if data.get("modifiers") and not (left.get("modifiers") or left.get("triggers")) else left

    def _can_hold(self, when: JsonObject) -> bool:
        for name, wanted in when.items():
            values = wanted if isinstance(wanted, list | tuple) else [wanted]
            if any(each is False for each in values):
                continue
            if name not in self._facts or all(
                self._pruned(each, shape_of(self._facts[name])) is UNSET for each in values
            ):
                return False
        return True
