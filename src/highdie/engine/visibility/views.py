"""Decides what one seat may see. Everything that leaves the engine passes through here."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import UNSET, Struct, UnsetType

from highdie.engine.data.changes import Change, differences, rewritten
from highdie.engine.data.memo import Memo
from highdie.engine.data.parsing import fields_of, marked_in
from highdie.engine.data.paths import Path, no_such_path, value_at
from highdie.engine.errors import Malformed
from highdie.engine.play import AnyPlay, oldest_first
from highdie.engine.schema import Json, Sheet, marks, ref_in, replace
from highdie.engine.state import PICTURES, Clock, Prompt, Seat, State
from highdie.engine.viewer import SheetView
from highdie.engine.visibility.progress import without_hidden_progress
from highdie.engine.words import Message, Secret, Term

S = TypeVar("S", bound=Struct)

_PLAIN = frozenset({str, int, float, bool, type(None)})
_AS_IS = object()
_WORDS = (Message, Term, Secret)
_POINTS_AT = "->"
"""This marks a kind whose ids are the values of a mapping, and not its keys."""


class OpenPrompt(NamedTuple):
    id: str
    owner: Path
    prompt: Prompt


class SeatView:
    """Shows a state as one seat sees it."""

    def __init__(self, play: AnyPlay, seat: Seat | None = None, state: State | None = None) -> None:
        self._play = play
        self._state: State = play.state if state is None else state
        self._seat = seat or play.seat
        self._gm = self._seat.is_gm
        self._fields = _VISIBLE[self._gm]
        self._parts = self._fields[self._state.__class__]
        self.wording = play.rules.wording(secrets=self._gm)

    def view(self) -> dict[str, Json]:
        """Gives the whole table, derived fields included."""
        return {part: self.at((part,)) for part in self.parts()} | {"private_notes": self.private_notes()}

    def private_notes(self) -> dict[str, SheetView]:
        """Gives the seat's own private notes, which no path leads to."""
        notes: dict[str, SheetView] = self.show(self._state.notes_of(self._seat))
        return notes

    def parts(self) -> list[str]:
        return list(self._parts)

    def read(self, dotted: str) -> Json:
        """Gives the value at a dotted path of the view, or of the move's `result`."""
        path = tuple(dotted.split("."))
        value = self.at(path)
        if value is UNSET:
            raise self.missing(path)
        return value

    def at(self, path: Path) -> Json:
        """Gives the value at a path, or UNSET. Only what the path leads to is worked out."""
        if path[0] == "result" and self._play.frames:
            return value_at(self.show(self._play.frame.result, only=path[1:2] or None), path[1:])
        if path[0] not in self._parts:
            return UNSET
        part = self._play.rules.part_of(path)
        value = value_at(self._state, part)
        if self.hides(value):
            return UNSET
        if len(part) == 1 and part[0] in self._play.rules.collections:
            return {id: self.at((*part, id)) for id, sheet in value.items() if not self.hides(sheet)}
        derived = self._play.rules.derived.get((part[0], "*")[: len(part)], {})
        rest = path[len(part) :]
        if value is UNSET or not derived:
            return value_at(self.show(value), rest)
        if not rest:
            return self.show(value) | {name: self.at((*part, name)) for name in derived}
        if rest[0] in derived:
            return value_at(self.show(derived[rest[0]].read(self._play, *part[1:])), rest[1:])
        return value_at(self.show(value, only=rest[:1]), rest)

    def stored(self, part: Path) -> Json:
        """Gives a part's stored fields alone, or UNSET."""
        value = value_at(self._state, part)
        return UNSET if part[0] not in self._parts or self.hides(value) else self.show(value)

    def fields(self, part: Path) -> Iterable[str]:
        """Gives the names of a sheet's stored fields."""
        return self._fields[value_at(self._state, part).__class__]

    def changes_since(self, before: "SeatView", part: Path) -> list[Change]:
        """Gives how a part's stored fields differ from an earlier view's."""
        old, new = value_at(before._state, part), value_at(self._state, part)
        return self.changes_in(before, part, old, new, rewritten(old, new))

    def changes_in(
        self, before: "SeatView", part: Path, old: object, new: object, names: list[str] | None
    ) -> list[Change]:
        """Does the same for one of a play's `rewrites`."""
        if names is None or part[0] not in self._parts or self.hides(old) or self.hides(new):
            return differences(part, before.stored(part), self.stored(part))
        return differences(part, before.show(old, names), self.show(new, names))

    def known_state(self) -> State:
        """Gives the state without what the seat cannot see, so that no move tried on it can tell a secret."""
        state = replace(self._state, private_notes={})
        return state if self._gm else self._redacted_struct(without_hidden_progress(state))

    def missing(self, path: Path) -> Malformed:
        return no_such_path(path, lambda start: self.at(start) if start else dict.fromkeys([*self.parts(), "result"]))

    def show(self, value: Any, only: Iterable[str] | None = None) -> Json:
        """Gives a typed value as plain data, without its secrets. `only` names the fields wanted of a struct."""
        form = _FORMS[type(value)]
        if form is _AS_IS:
            return value
        if form is Struct:
            return self._show_struct(value, only)
        if form is Enum:
            return value._value_
        if form is Message:
            return self.wording.say(value)
        if form is dict:
            return {self.show(key): self.show(item) for key, item in value.items() if not self.hides(item)}
        if _PLAIN.issuperset(map(type, value := list(value))):
            return value
        return [self.show(item) for item in value if not self.hides(item)]

    def hides(self, value: object) -> bool:
        if type(value) in self._play.rules.dormant:
            return True
        return not self._gm and getattr(value, "secret", False) and isinstance(value, Sheet)

    def withholds(self, kind: str, id: str) -> bool:
        """Tells whether an id is that of a sheet which is kept from this seat."""
        return self.hides(value_at(self._state, (*kind.split("."), id)))

    def known(self, kind: str) -> Collection[str] | None:
        """Gives the ids of a kind that this seat may name. A secret one is as unknown as one that never was."""
        if kind == "seats":
            return self._play.seats
        if kind == PICTURES:
            return None
        if kind in (rules := self._play.rules).collections:
            sheets = getattr(self._state, kind)
            return sheets if self._gm else _Visible(sheets)
        if " or " in kind:
            return [id for each in kind.split(" or ") for id in self.known(each) or ()]
        if kind in rules.ids:
            return rules.ids[kind]
        sheets = value_at(self._state, tuple(kind.split(".")))
        return () if sheets is UNSET else sheets if self._gm else _Visible(sheets)

    def storable(self, kind: str) -> Collection[str] | None:
        """Gives the ids that a stored value may hold, which include those of modules that are off."""
        stored = self._play.rules.stored_ids
        return stored[kind] if kind in stored and kind not in self._play.rules.collections else self.known(kind)

    def prompts(self) -> list[OpenPrompt]:
        """Gives every open prompt that the seat can see, oldest first."""
        found = {each.id: each for part in self.parts() for each in self._prompts_in(part)}
        return [found[id] for id in oldest_first(found)]

    def _prompts_in(self, part: str) -> Iterator[OpenPrompt]:
        rules = self._play.rules
        if part not in rules.collections:
            owners: dict[Path, object] = {(part,): getattr(self._state, part)}
        elif "prompts" in rules.part_types[part].__struct_fields__:
            owners = {(part, id): sheet for id, sheet in getattr(self._state, part).items()}
        else:
            return
        for owner, sheet in owners.items():
            for id, prompt in getattr(sheet, "prompts", {}).items():
                if not self.hides(sheet) and not self.hides(prompt):
                    yield OpenPrompt(id, owner, prompt)

    def _show_struct(self, value: Struct, only: Iterable[str] | None) -> dict[str, object]:
        shown, visible = {}, self._fields[type(value)]
        for name in visible if only is None else filter(visible.__contains__, only):
            item = getattr(value, name)
            if item and visible[name]:
                item = self._without_secret_ids(item, visible[name])
            form = _FORMS[type(item)]
            if form is _AS_IS:
                shown[name] = item
            elif form is Enum:
                shown[name] = item._value_
            else:
                shown[name] = self.show(item) if item or type(item) is not tuple else []
        if "filled" in shown and isinstance(value, Clock) and value.hide_progress and not self._gm:
            shown["filled"] = 0
        if isinstance(value, Prompt):
            shown["prompt"] = value.__struct_config__.tag
            shown["for_gm"] = value.for_gm
            shown["question"] = self.wording.say(value.question())
        return shown

    def _redacted(self, value: object) -> object:
        if isinstance(value, Secret):
            return self.wording.say(value)
        if isinstance(value, dict):
            return {key: self._redacted(item) for key, item in value.items() if not self.hides(item)}
        if isinstance(value, tuple | list):
            return tuple(self._redacted(item) for item in value if not self.hides(item))
        return self._redacted_struct(value) if isinstance(value, Struct) else value

    def _redacted_struct(self, value: S) -> S:
        seen = {name: getattr(value, name) for name in marked_in(type(value), "stowed")}
        for name, kind in self._fields[type(value)].items():
            if not self.hides(item := getattr(value, name)):
                seen[name] = self._redacted(self._without_secret_ids(item, kind) if kind and item else item)
        return type(value)(**seen)

    def _without_secret_ids(self, value: object, kind: str) -> object:
        if kind.startswith(_POINTS_AT) and isinstance(value, dict):
            targets = getattr(self._state, kind.removeprefix(_POINTS_AT))
            return {name: id for name, id in value.items() if not self.hides(targets.get(id))}
        if kind.partition(".")[0] not in self._play.rules.part_types:
            return value
        sheets = value_at(self._state, tuple(kind.split(".")))
        if not isinstance(sheets, dict):
            return value
        visible = _Visible(sheets)
        if isinstance(value, dict):
            return {id: item for id, item in value.items() if id in visible}
        if isinstance(value, tuple):
            return [id for id in value if id in visible]
        return value if value in visible else None


class _Visible:
    """Holds the ids of the sheets that are not secret, without a pass over all of them."""

    def __init__(self, sheets: Mapping[str, object]) -> None:
        self._sheets = sheets

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and id in self._sheets and not getattr(self._sheets[id], "secret", False)

    def __iter__(self) -> Iterator[str]:
        return (id for id in self._sheets if id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _form_of(kind: type) -> object:
    """Gives the way in which a type's values are shown: as they are, or as words, an enum, a struct or a collection."""
    if kind in _PLAIN or kind is UnsetType:
        return _AS_IS
    if issubclass(kind, _WORDS):
        return Message
    return next((each for each in (dict, Enum, Struct) if issubclass(kind, each)), tuple)


def _visible_fields(struct: type, gm: bool) -> dict[str, str]:
    """Gives each field that a seat sees, with the kind of id in it that may have to be withheld."""
    if gm:
        return {name: "" for name in fields_of(struct) if name not in marked_in(struct, "stowed")}
    listed = issubclass(struct, Sheet)
    shapes = fields_of(struct).items()
    return {
        name: _POINTS_AT + marks(shape)["points_at"] if "points_at" in marks(shape) else ref_in(shape) or ""
        for name, shape in shapes
        if not listed or marks(shape).get("shown")
    }


_FORMS = Memo(_form_of)
_VISIBLE = {gm: Memo(partial(_visible_fields, gm=gm)) for gm in (True, False)}
