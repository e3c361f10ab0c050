"""Builds the fields that edit a homebrew track, sheet, list, move or amount, and the table's dice."""

from collections.abc import Mapping
from fractions import Fraction

from highdie.engine import limits
from highdie.engine.data.parsing import convert, parse
from highdie.engine.editor.brewing import FORMULAS, THE_TEAM, WHOLE_TABLE
from highdie.engine.editor.kinds import LIST_HOMEBREW, MOVE_HOMEBREW, SHEET_HOMEBREW, TRACK_HOMEBREW
from highdie.engine.editor.rows import BY_FORMULA, NO_DICE, SO_MANY, Clause, DiceRow, dice_of
from highdie.engine.editor.views.conditions import Choices, ConditionShown, condition_shown, value_choices
from highdie.engine.errors import Malformed
from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.mechanics.checking_rules import namespace_of_move
from highdie.engine.mechanics.checking_sheets import namespace_of
from highdie.engine.mechanics.names import NamedFormula, RatingInput, SheetKind
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.steps import bands_of
from highdie.engine.mechanics.tracks import is_marked
from highdie.engine.mechanics.vocabulary import CHARACTER, MoveEntry
from highdie.engine.play import AnyPlay
from highdie.engine.pools import Die, Pool
from highdie.engine.schema import Record, replace
from highdie.engine.words import Term, Word, counted, msg

Odds = list[tuple[Word, dict[str, Fraction]]]
"""Each line has its words, and the chance of each band."""
_RATINGS, _DOWNTIME = range(4), "downtime"


class Structure(Record, frozen=True, kw_only=True):
    entry: dict[str, object]
    sheets: Choices = []
    ticks: list[tuple[str, object, bool, Word]] = []
    """Each of a sheet's links or a move's inputs has its id, its value, whether it is ticked and its words."""
    dice: DiceRow = DiceRow()
    sources: Choices = []
    odds: Odds = []
    problem: Word = ""
    bands: list[Band] = []
    """A formula can have a value for each of these, if it follows a roll."""
    marked: bool = False
    """Paying with the track fills it."""
    names: Choices = []
    condition: ConditionShown | None = None
    activities: bool = False
    """The table has a downtime."""


@view_model("homebrew/structure.html")
def structure(
    play: AnyPlay,
    kind: str,
    id: str | None = None,
    entry: dict[str, object] | None = None,
    dice: DiceRow | None = None,
    only: dict[str, Clause] | None = None,
) -> Structure | None:
    kinds = play.rules.each(SheetKind)
    form = Structure(entry=entry or {}, sheets=[(key, each.label) for key, each in kinds.items()])
    if all(each.many for each in kinds.values()):
        form = replace(form, sheets=[*form.sheets, (WHOLE_TABLE, THE_TEAM)])
    many = {key: each.label for key, each in kinds.items() if each.many and key not in (CHARACTER, id)}
    if kind == SHEET_HOMEBREW.id:
        links = {key: (key, msg("It points at one {kind}", kind=label)) for key, label in many.items()}
        return replace(form, ticks=_ticks(kind, id, links, form.entry.get("links")))
    if kind == MOVE_HOMEBREW.id:
        inputs: dict[str, tuple[object, Word]] = {
            key: (key, each.label) for key, each in play.rules.each(RatingInput).items()
        }
        inputs |= {**{key: (key, label) for key, label in many.items()}, "amount": ({"most": 6}, msg("An amount"))}
        form = replace(form, ticks=_ticks(kind, id, inputs, form.entry.get("inputs")))
        activities = _DOWNTIME in play.rules.modules
        form = replace(form, condition=condition_shown(move_names(play, form.entry), only), activities=activities)
        return _with_dice(play, form, dice or DiceRow())
    if kind == FORMULAS and (slot := play.rules.each(NamedFormula).get(id or "")):
        return replace(form, bands=list(Band) if slot.roll else [], names=value_choices(namespace_of(play.rules, slot)))
    if kind == TRACK_HOMEBREW.id:
        return replace(form, marked=is_marked(id or "", form.entry.get("paid")))
    return form if kind in (LIST_HOMEBREW.id, "actions") else None


def _ticks(
    kind: str, id: str | None, usual: Mapping[str, tuple[object, Word]], sent: object
) -> list[tuple[str, object, bool, Word]]:
    held = convert(sent or {}, dict[str, object])
    own = {
        key: (value, usual[key][1] if key in usual else Term(kind, id, key) if id else key)
        for key, value in held.items()
    }
    return [(key, value, key in held, words) for key, (value, words) in {**usual, **own}.items()]


def _with_dice(play: AnyPlay, form: Structure, dice: DiceRow) -> Structure:
    names, die = move_names(play, form.entry), play.rules.die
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
        return replace(form, odds=[(msg("At {n}", n=n), _chances(play, n + dice.plus, die)) for n in _RATINGS])
    try:
        if flaw := next(names.formula((), written), None):
            return replace(form, problem=flaw.problem)
        scope = Scope.of(play, next(iter(play.state.characters), None))
        size = scope.value(written) if dice.of == BY_FORMULA else dice.plus
    except Malformed as error:
        return replace(form, problem=error.message)
    return replace(form, odds=[_line(play, size, die)])


def move_names(play: AnyPlay, entry: Mapping[str, object]) -> Namespace:
    """Gives what a move can name, by the inputs that its form has so far."""
    return namespace_of_move(play.rules, parse({"inputs": entry.get("inputs") or {}}, MoveEntry))


def _line(play: AnyPlay, size: int, die: Die) -> tuple[Word, dict[str, Fraction]]:
    return counted("{n} die", "{n} dice", max(size, 0)), _chances(play, size, die)


def _chances(play: AnyPlay, size: int, die: Die) -> dict[str, Fraction]:
    """Gives the chance of each result. One that the game lacks counts as its best."""
    known, readings = bands_of(play), Pool(min(size, limits.TABLE_DICE), die).readings()
    bands = readings.map(lambda reading: reading.band if reading.band in known else known[-1]).fractions()
    return {band.value: bands.get(band, Fraction(0)) for band in known}


class DiceForm(Record, frozen=True):
    die: Die
    most: int
    odds: Odds


@view_model("dialogs/brew_dice.html")
def dice_form(play: AnyPlay, form: dict[str, object] | None = None) -> DiceForm | None:
    now, typed = play.rules.die, convert((form or {}).get("fields") or {}, dict[str, object])
    faces = {"die_sides": now.sides, "partial_face": now.partial, "full_face": now.full}
    die = Die(*(sent if isinstance(sent := typed.get(name), int) else face for name, face in faces.items()))
    possible = 1 <= die.partial <= die.full <= die.sides <= limits.DIE_SIDES
    odds = [_line(play, size, die) for size in _RATINGS] if possible else []
    return (
        DiceForm(die, limits.DIE_SIDES, odds) if play.seat.is_gm and "die_sides" in play.rules.ids["options"] else None
    )
