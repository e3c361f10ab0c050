"""The view models of a homebrew track, sheet, list, move or amount, and of the table's dice."""

from collections.abc import Mapping
from fractions import Fraction

from highdie.engine import limits
from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed
from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.mechanics.checking_rules import namespace_of_move
from highdie.engine.mechanics.checking_sheets import namespace_of
from highdie.engine.mechanics.names import NamedFormula, RatingInput, SheetKind
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.scope import IT, Scope
from highdie.engine.mechanics.vocabulary import CHARACTER, MoveEntry
from highdie.engine.pools import Die, Pool, die_of
from highdie.engine.schema import Json, Record, replace
from highdie.engine.words import Term, Word, counted, msg
from highdie.games.blades.moves.homebrew import FORMULAS
from highdie.games.blades.moves.homebrew_mechanics import LIST_HOMEBREW, MOVE_HOMEBREW, SHEET_HOMEBREW, TRACK_HOMEBREW
from highdie.games.blades.moves.homebrew_rows import BY_FORMULA, NO_DICE, SO_MANY, DiceRow, dice_of
from highdie.games.blades.play import Play

Choices = list[tuple[str, Word]]
Odds = list[tuple[Word, dict[str, Fraction]]]
"""Each line has its words, and the chance of each band."""
_RATINGS = range(4)


class Structure(Record, frozen=True, kw_only=True):
    entry: dict[str, Json]
    sheets: Choices = []
    ticks: list[tuple[str, Json, bool, Word]] = []
    """A sheet's links or a move's inputs. Each has its id, its value, whether it is ticked and its words."""
    dice: DiceRow = DiceRow()
    sources: Choices = []
    odds: Odds = []
    problem: Word = ""
    banded: bool = False
    names: Choices = []


@view_model("homebrew/structure.html")
def structure(
    play: Play, kind: str, id: str | None = None, entry: dict[str, Json] | None = None, dice: DiceRow | None = None
) -> Structure | None:
    kinds = play.rules.each(SheetKind)
    form = Structure(entry=entry or {}, sheets=[(key, each.label) for key, each in kinds.items()])
    many = {key: each.label for key, each in kinds.items() if each.many and key not in (CHARACTER, id)}
    if kind == SHEET_HOMEBREW.id:
        links = {key: (key, msg("It points at one {kind}", kind=label)) for key, label in many.items()}
        return replace(form, ticks=_ticks(kind, id, links, form.entry.get("links") or {}))
    if kind == MOVE_HOMEBREW.id:
        inputs: dict[str, tuple[Json, Word]] = {key: (key, msg("An action")) for key in play.rules.each(RatingInput)}
        inputs |= {**{key: (key, label) for key, label in many.items()}, "amount": ({"most": 6}, msg("An amount"))}
        form = replace(form, ticks=_ticks(kind, id, inputs, form.entry.get("inputs") or {}))
        return _with_dice(play, form, dice or DiceRow())
    if kind == FORMULAS and (slot := play.rules.each(NamedFormula).get(id or "")):
        return replace(form, banded=slot.roll, names=value_choices(namespace_of(play.rules, slot)))
    return form if kind in (TRACK_HOMEBREW.id, LIST_HOMEBREW.id, "actions") else None


def _ticks(
    kind: str, id: str | None, usual: Mapping[str, tuple[Json, Word]], held: Mapping[str, Json]
) -> list[tuple[str, Json, bool, Word]]:
    own = {
        key: (value, usual[key][1] if key in usual else Term(kind, id, key) if id else key)
        for key, value in held.items()
    }
    return [(key, value, key in held, words) for key, (value, words) in {**usual, **own}.items()]


def _with_dice(play: Play, form: Structure, dice: DiceRow) -> Structure:
    names, die = move_names(play, form.entry), die_of(play.numbers)
    sources: dict[str, Word] = {
        NO_DICE: msg("No dice"),
        SO_MANY: msg("A fixed number of dice"),
        **dict(value_choices(names)),
    }
    sources |= {BY_FORMULA: msg("A formula")}
    form = replace(
        form, dice=dice, sources=list(({dice.of: dice.of} | sources if dice.of not in sources else sources).items())
    )
    if (written := dice_of(dice)) == "":
        return form
    if dice.of not in (SO_MANY, BY_FORMULA):
        return replace(form, odds=[(msg("At {n}", n=n), _chances(n + dice.plus, die)) for n in _RATINGS])
    try:
        if flaw := next(names.formula((), written), None):
            return replace(form, problem=flaw.problem)
        scope = Scope.of(play, next(iter(play.state.characters), None))
        size = scope.value(written) if dice.of == BY_FORMULA else dice.plus
    except Malformed as error:
        return replace(form, problem=error.message)
    return replace(form, odds=[_line(size, die)])


def move_names(play: Play, entry: Mapping[str, Json]) -> Namespace:
    """Gives what a move can name, by the inputs that its form has so far."""
    return namespace_of_move(play.rules, parse({"inputs": entry.get("inputs") or {}}, MoveEntry))


def value_choices(names: Namespace, *, changed: bool = False) -> Choices:
    """Gives each value that a rule can read, or with `changed` each that it can change, and its words."""
    kinds, choices = names.rules.each(SheetKind), list[tuple[str, Word]]()
    for name, value in names.values().items():
        root = name.removesuffix(f".{value.name}")
        if value.track or value.add or not changed:
            plain = value.of in kinds and root in (value.of, IT, "me")
            choices.append(
                (name, msg("{sheet}: {what}", sheet=kinds[value.of].label if plain else root, what=value.label))
            )
    ratings = names.rules.each(RatingInput)
    choices += [(name, msg("The action chosen") if name in ratings else name) for name in names.aliases]
    return choices + [(name, name) for name in names.numbers if not changed]


def _line(size: int, die: Die) -> tuple[Word, dict[str, Fraction]]:
    return counted("{n} die", "{n} dice", max(size, 0)), _chances(size, die)


def _chances(size: int, die: Die) -> dict[str, Fraction]:
    bands = Pool(min(size, limits.TABLE_DICE), die).readings().map(lambda reading: reading.band)
    return {band.value: bands.fractions().get(band, Fraction(0)) for band in Band}


class DiceForm(Record, frozen=True):
    die: Die
    most: int
    odds: Odds


@view_model("dialogs/brew_dice.html")
def dice_form(play: Play, form: Json = None) -> DiceForm | None:
    now, typed = die_of(play.numbers), dict((form or {}).get("fields") or {})
    faces = {"die_sides": now.sides, "partial_face": now.partial, "full_face": now.full}
    die = Die(*(typed[name] if isinstance(typed.get(name), int) else face for name, face in faces.items()))
    possible = 1 <= die.partial <= die.full <= die.sides <= limits.DIE_SIDES
    odds = [_line(size, die) for size in _RATINGS] if possible else []
    return DiceForm(die, limits.DIE_SIDES, odds) if play.seat.is_gm else None
