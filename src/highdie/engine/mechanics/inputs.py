"""Reads the inputs of a pack's move: first as parameters, and then as names for its formulas."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import NODEFAULT, Meta

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import Refused
from highdie.engine.mechanics.lists import rows_of
from highdie.engine.mechanics.names import Holder, RatingInput, SheetKind, is_secret, row_kind, title
from highdie.engine.mechanics.scope import ME, Scope, split
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Input, MoveEntry
from highdie.engine.modifiers import Facts
from highdie.engine.schema import Name, ref, replace
from highdie.engine.words import Term, Word, msg


class MoveInput(NamedTuple):
    """Describes one input of a move. `of` is its kind of sheet or of rating, or for a row the name of its list."""

    name: str
    form: Literal["number", "choice", "rating", "sheet", "row"]
    of: str = ""
    bounds: Input = Input()


def inputs_of(rules: Rules, entry: MoveEntry) -> Iterator[MoveInput]:
    """Gives a move's inputs, leaving out any that names nothing at this table."""
    kinds, lists = rules.each(SheetKind), MECHANICS(rules).lists
    for name, written in entry.inputs.items():
        if isinstance(written, Input):
            yield MoveInput(name, "choice" if written.one_of else "number", bounds=written)
        elif written in kinds and kinds[written].many:
            yield MoveInput(name, "sheet", written)
        elif written in rules.each(RatingInput):
            yield MoveInput(name, "rating", written)
        elif "." in written and split(written)[-1] in lists:
            yield MoveInput(name, "row", written)
        elif written in lists:
            yield MoveInput(
                name, "row", f"{ME if lists[written].sheet == CHARACTER else lists[written].sheet}.{written}"
            )


def parameter(rules: Rules, asked: MoveInput) -> tuple[str, object, object]:
    """Gives the name, the type and the default of an input's parameter."""
    any_of: Any = Literal
    match asked.form:
        case "number":
            return asked.name, Annotated[int, Meta(ge=asked.bounds.least, le=asked.bounds.most)], asked.bounds.least
        case "choice":
            return asked.name, any_of[asked.bounds.one_of], NODEFAULT
        case "rating":
            return asked.name, rules.each(RatingInput)[asked.of].type, NODEFAULT
        case "sheet":
            return asked.name, Annotated[str, ref(rules.each(SheetKind)[asked.of].part, asked.of)], NODEFAULT
    return asked.name, Name, NODEFAULT


def with_inputs(scope: Scope, entry: MoveEntry, given: Mapping[str, object]) -> Scope:
    """Gives a scope in which the inputs are names. One that is not given, or is no longer there, is left out."""
    play = scope.play
    for asked in inputs_of(play.rules, entry):
        name, value = asked.name, given.get(asked.name)
        if isinstance(value, int):
            scope = replace(scope, numbers={**scope.numbers, name: value})
        elif not isinstance(value, str):
            continue
        elif asked.form in ("choice", "rating"):
            scope = replace(
                scope, aliases={**scope.aliases, name: split(value) if asked.bounds.one_of else (ME, value)}
            )
        elif holder := choices(scope, asked).get(value):
            scope = scope.having(name, holder)
    return scope


def choices(scope: Scope, asked: MoveInput) -> dict[str, Holder]:
    """Gives the sheets or the rows that an input can name, by id. Secret ones are among them."""
    play = scope.play
    if asked.form == "sheet":
        return {each.sheet[-1]: each for each in play.rules.each(SheetKind)[asked.of].holders(play)}
    holder, rest = scope.reach(split(asked.of))
    rows = rows_of(play, holder.sheet, rest[-1]) if holder and rest else {}
    return {id: Holder(row_kind(rest[-1]), holder.sheet, id) for id in rows if holder}


def check_inputs(scope: Scope, entry: MoveEntry) -> None:
    """Refuses a sheet of the wrong kind or an unknown row. A move that the GM aims at a secret sheet is secret."""
    play = scope.play
    for asked in inputs_of(play.rules, entry):
        holder = scope.sheets.get(asked.name)
        hidden = holder is not None and is_secret(play, holder)
        if asked.form in ("sheet", "row") and (holder is None or (hidden and holder.row and not play.seat.is_gm)):
            label = Term(scope.source.kind, scope.source.id, asked.name)
            raise Refused("wrong_input", msg("That is not one of the choices for “{input}”.", input=label))
        if hidden and play.seat.is_gm:
            play.keep_secret()


def input_facts(scope: Scope, entry: MoveEntry) -> Facts:
    ratings = [each for each in inputs_of(scope.play.rules, entry) if each.form == "rating"]
    return {each.of: scope.aliases[each.name][-1] for each in ratings if each.name in scope.aliases}


def input_words(scope: Scope, entry: MoveEntry) -> Iterator[Word]:
    """Gives a line of the log for each input that says something."""
    for asked in inputs_of(scope.play.rules, entry):
        holder, spot = scope.sheets.get(asked.name), scope.spot((asked.name,))
        value = title(scope.play, holder) if holder else spot.value.label if spot else scope.numbers.get(asked.name)
        if value:
            yield msg("{input}: {value}", input=Term(scope.source.kind, scope.source.id, asked.name), value=value)
