"""Checks one entry against its kind, and against the entries that it names."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import fields

from highdie.engine.assembly.declarations import Declarations
from highdie.engine.data.parsing import kinds_of, parse
from highdie.engine.data.paths import parts_in
from highdie.engine.errors import Malformed, unknown
from highdie.engine.mechanics.formulas import is_name, parsed
from highdie.engine.mechanics.wellformed import check_facts, written_in
from highdie.engine.modifiers import Modifier
from highdie.engine.schema import Id, Json, JsonObject, Number
from highdie.engine.words import msg
from highdie.packs.pruning import with_own_rolls

NUMBERS = "numbers"
Entries = Mapping[str, Mapping[str, Json]]


def check_kind(game: Declarations, kind: str) -> None:
    if kind not in (kinds := kinds_of(game.content)):
        raise unknown(msg("kind of content"), kind, kinds)


def check_entry(game: Declarations, merged: Entries, kind: str, id: str, entry: object) -> None:
    def known(kind: str) -> Collection[str]:
        return with_own_rolls(game.ids, merged).get(kind) or merged.get(kind, ())

    parse(id, _ID)
    if kind != NUMBERS:
        typed = parse(entry, kinds_of(game.content)[kind], known)
        for modifier in parts_in(typed, Modifier):
            check_facts(game.facts, dict.fromkeys(filter(None, [modifier.chosen]), ()) | modifier.when, known)
        for written in written_in(kind, typed):
            if "formulas" not in kinds_of(game.content):
                raise Malformed(msg("{game} has no formulas, so a modifier takes no `if`.", game=game.game.name))
            parsed(written)
        return
    numbers = {each.name: each.type for each in fields(kinds_of(game.content)[NUMBERS])}
    numbers |= dict(own_numbers(game, {id: entry}))
    if id not in numbers:
        raise unknown(msg("number"), id, numbers)
    parse(entry, numbers[id])


def own_numbers(game: Declarations, numbers: JsonObject) -> tuple[tuple[str, Any], ...]:
    """Gives the name and the type of each number that the packs add, where the game has formulas to read them."""
    kinds = kinds_of(game.content)
    return tuple(
        (name, bool if isinstance(value, bool) else Number)
        for name, value in (numbers.items() if "formulas" in kinds else ())
        if name not in kinds[NUMBERS].__struct_fields__ and isinstance(value, int) and is_name(name)
    )


_ID: Any = Id
