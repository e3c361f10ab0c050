"""Finds the parts of one entry that must be well formed before its pack can be loaded at all."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from highdie.engine.data.parsing import Known, parse
from highdie.engine.data.paths import parts_in
from highdie.engine.errors import unknown
from highdie.engine.mechanics.vocabulary import Effect, MoveEntry, TrackEntry, Trigger, Written
from highdie.engine.modifiers import Fact, Modifier
from highdie.engine.schema import marks, shape_of
from highdie.engine.words import msg


def written_in(kind: str, entry: Any) -> list[Written]:
    """Gives every formula of an entry."""
    found: list[Written] = [entry] if kind == "formulas" else [*entry.values()] if kind == "prices" else []
    optional: list[Written] = []
    for part in parts_in(entry, Struct):
        optional += [part.if_] if isinstance(part, Modifier | Trigger | Effect | MoveEntry) else []
        found += getattr(part, "pay", {}).values()
        match part:
            case Effect():
                found.append(part.by)
                optional.append(part.to)
            case MoveEntry():
                optional.append(part.dice)
            case TrackEntry():
                found += part.most, part.start
    return found + [each for each in optional if each != ""]


def check_facts(facts: Mapping[str, Any], when: Mapping[str, Fact | tuple[Fact, ...]], known: Known) -> None:
    """Checks a `when` against the types of its facts, and what `also` fits each. False asks that a fact be absent."""
    for name, wanted in when.items() if facts else ():
        if name not in facts:
            raise unknown(msg("fact"), name, facts)
        for value in wanted if isinstance(wanted, tuple) else (wanted,):
            if value is not False and value not in marks(shape_of(facts[name])).get("also", ()):
                parse(value, facts[name], known)
