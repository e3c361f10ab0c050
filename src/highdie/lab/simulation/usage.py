"""Finds out which numbers, settings and entries a simulation used.

A simulation plays by its own copy of the rules, whose content takes note of being read, so a table pays nothing.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, partial
from typing import Any, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import asdict, replace

from highdie.engine.assembly.rules import Rules
from highdie.engine.campaigns import Policy, Usage
from highdie.engine.data.paths import parts_in
from highdie.engine.mechanics.vocabulary import Mechanical, Trigger
from highdie.engine.modifiers import Modifier
from highdie.engine.moves import Move
from highdie.engine.pools import die_of
from highdie.engine.words import Term, Word, msg

S = TypeVar("S", bound=Struct)
Note = Callable[[str], bool]
NUMBERS, MOVES = "numbers", "moves"
_BUILT_IN = ("sheets", "tracks", "lists")
"""What is read as the rules are put together, so that a run cannot tell whether it was used."""
_IDLE_FIELDS = ("modifiers", "mode", "first_box", *Mechanical.__struct_fields__)
"""Every entry that is held has these read, even if they are empty."""


def watched_rules(rules: Rules, usage: Usage) -> Rules:
    """Gives rules that play the same, and note what they use."""
    parts = {
        kind: watched(held, usage.note) if kind == NUMBERS else _watched_kind(kind, held, usage)
        for kind, held in asdict(rules.content).items()
        if kind not in (*_BUILT_IN, MOVES)
    }
    own = copy(rules)
    own.targeted = rules.targeted
    own.content, own.holdings, own.die = replace(rules.content, **parts), {}, die_of(parts.get(NUMBERS))
    return own


def watched(struct: S, note: Note) -> S:
    """Gives a copy that tells `note` the name of each field that is read, until `note` says that it has counted."""
    own: S = _watching(type(struct))(**asdict(struct))
    vars(own)["_note"] = note
    return own


def used(rules: Rules, usage: Usage) -> frozenset[str]:
    """Gives what was noted, with each entry that a move named, such as an action, unless it is one for modifiers."""
    kinds = ((kind, held) for kind, held in asdict(rules.content).items() if kind != NUMBERS)
    named = (
        f"{kind}.{id}" for kind, held in kinds for id in held.keys() & usage.given if not hasattr(held[id], "triggers")
    )
    return frozenset((*usage.names, *named))


def ingredients(rules: Rules, policies: Mapping[str, Policy]) -> dict[str, object]:
    """Gives everything of which a run can tell whether it was used, by name, for comparing two setups."""
    found: dict[str, object] = {f"{MOVES}.{each.name}": True for each in rules.declared.of_type(Move)}
    for kind, held in asdict(rules.content).items():
        if kind == NUMBERS:
            found |= asdict(held)
        elif kind not in _BUILT_IN:
            found |= {f"{kind}.{id}": _plain(entry) for id, entry in held.items() if _has_rules(entry)}
    return found | {f"{side}.{name}": value for side, each in policies.items() for name, value in asdict(each).items()}


def label_of(name: str, policies: Mapping[str, Policy]) -> Word:
    """Gives the plain name of a number, a setting or an entry."""
    kind, _, id = name.rpartition(".")
    if kind in policies:
        return policies[kind].labels.get(id, name)
    return msg("the move {move}", move=Term(kind, id)) if kind == MOVES else Term(kind or "options", id)


def _plain(entry: object) -> object:
    """Entries of two tables can be of two types, and then are unequal even where their fields are the same."""
    return asdict(entry) if isinstance(entry, Struct) else entry


def _has_rules(entry: object) -> bool:
    return not isinstance(entry, Struct) or bool(entry.__struct_fields__)


def _watched_kind(kind: str, entries: Mapping[str, object], usage: Usage) -> Mapping[str, object]:
    def note(id: str) -> bool:
        return usage.note(f"{kind}.{id}")

    structs = {id: each for id, each in entries.items() if isinstance(each, Struct)}
    if len(structs) < len(entries):
        return _Lookups(entries, note)
    return {id: _watched_entry(each, partial(note, id)) for id, each in structs.items()}


def _watched_entry(entry: Struct, note: Callable[[], bool]) -> Struct:
    """One with modifiers or triggers is used once one of them takes effect, and any other once it is read."""
    held = {name: value for name, value in asdict(entry).items() if isinstance(value, tuple) and value}
    modifiers = {name: value for name, value in held.items() if isinstance(value[0], Modifier)}
    if modifiers or any(parts_in(tuple(held.values()), Trigger)):
        return replace(entry, **{name: tuple(_noting(each, note)) for name, each in modifiers.items()})
    return watched(entry, lambda field: field in _IDLE_FIELDS or note()) if _has_rules(entry) else entry


def _noting(modifiers: tuple[Modifier, ...], note: Callable[[], bool]) -> Iterator[Modifier]:
    for modifier in modifiers:
        own = _noting_type(type(modifier))(**asdict(modifier))
        vars(own)["_note"] = note
        yield own


@cache
def _noting_type(kind: type) -> Any:
    def applied(self: Any) -> Any:
        self._note()
        return self

    return defstruct(kind.__name__, (), bases=(kind,), namespace={"applied": applied}, dict=True)


@cache
def _watching(kind: Any) -> Any:
    made = defstruct(kind.__name__, (), bases=(kind,), dict=True)
    for name in kind.__struct_fields__:
        setattr(made, name, _FirstRead(name, getattr(kind, name).__get__))
    return made


class _FirstRead:
    """A descriptor that counts a value's first reading, and then leaves the value on the instance."""

    def __init__(self, name: str, read: Callable[[object], object]) -> None:
        self._name, self._read = name, read

    def __get__(self, struct: object, _owner: type) -> object:
        if struct is None:
            return self
        value, kept = self._read(struct), vars(struct)
        if "_note" in kept and kept["_note"](self._name):
            kept[self._name] = value
        return value


class _Lookups(dict[str, object]):
    """Entries that are plain values, such as formulas. One counts as used once it is looked up."""

    def __init__(self, entries: Mapping[str, object], note: Note) -> None:
        super().__init__(entries)
        self._note = note

    def __getitem__(self, id: str) -> object:
        self._note(id)
        return super().__getitem__(id)

    def get(self, id: str, default: object = None) -> object:
        self._note(id)
        return super().get(id, default)
