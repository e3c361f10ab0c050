"""Builds the rows that edit an entry's price, triggers and effects, from the names that the table has."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from highdie.engine.data.parsing import convert, kinds_of
from highdie.engine.editor.brewing import ALWAYS, PRICES
from highdie.engine.editor.kinds import MOVE_HOMEBREW
from highdie.engine.editor.rows import DiceRow, EffectRow, PayRow, TriggerRow
from highdie.engine.editor.views.conditions import (
    Choices,
    ConditionShown,
    condition_shown,
    next_key,
    value_choices,
    with_picked,
)
from highdie.engine.editor.views.modifiers import AskedFact, asked_fact, is_known
from highdie.engine.editor.views.structures import move_names
from highdie.engine.hooks import Condition, view_model
from highdie.engine.mechanics.checking_sheets import namespace_of
from highdie.engine.mechanics.effects import name_for_each
from highdie.engine.mechanics.names import NamedPrice, RatingInput, RollKind, SheetKind
from highdie.engine.mechanics.naming import Namespace, options_at
from highdie.engine.mechanics.scope import IT, ME
from highdie.engine.mechanics.steps import bands_of, face_consequence
from highdie.engine.mechanics.triggers import EMPTY, FULL, ROLL, EventKind, values_called
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Mechanical, Written
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record, replace
from highdie.engine.words import Term, Word, msg

Row = TypeVar("Row", PayRow, EffectRow, TriggerRow)
_VERBS: dict[str, tuple[Word, Word, Word]] = {
    "add": (msg("Add to something"), msg("Add this much"), msg("To")),
    "take": (msg("Take from something"), msg("Take this much"), msg("From")),
    "set": (msg("Set something"), msg("Set this value"), msg("On")),
    "offer": (msg("Offer a move"), "", msg("Offer this move")),
    "reduce": (msg("Reduce a consequence"), msg("Reduce the consequence by"), ""),
    "say": (msg("Put words in the log"), "", msg("Put this in the log")),
}
"""Each has its name, and the labels of its amount and of its subject."""


class Part(Record, frozen=True, kw_only=True):
    """Shows a row of a price or of some effects."""

    key: str
    does: str = ""
    label: Word
    amount: Written
    amount_label: Word
    what: str
    what_label: Word
    choices: Choices
    each: str = ""
    condition: ConditionShown | None = None


class Parts(Record, frozen=True):
    rows: list[Part]
    next_key: int
    addable: Choices


class TriggerShown(Record, frozen=True):
    key: str
    after: str
    label: Word
    events: Choices
    facts: list[AskedFact]
    condition: ConditionShown
    effects: Parts


class MechanicsForm(Record, frozen=True, kw_only=True):
    price: Parts
    excludes: list[tuple[str, Word, bool]] = []
    excluded: list[Word] = []
    triggers: list[TriggerShown] = []
    next_trigger: int = 0
    events: Choices = []
    outcomes: list[tuple[str, Word, Parts]] = []
    many: Choices
    names: Choices


@view_model("homebrew/mechanics.html")
def mechanics_form(
    play: AnyPlay,
    kind: str,
    id: str | None = None,
    entry: dict[str, object] | None = None,
    words: dict[str, str] | None = None,
    pay: dict[str, PayRow] | None = None,
    triggers: dict[str, TriggerRow] | None = None,
    outcomes: dict[str, dict[str, EffectRow]] | None = None,
    dice: DiceRow | None = None,
) -> MechanicsForm | None:
    rules, entry, shape = play.rules, entry or {}, kinds_of(play.rules.declared.content)[kind]
    names = move_names(play, entry) if kind == MOVE_HOMEBREW.id else Namespace(rules, {ME: CHARACTER})
    if kind == PRICES and id and id in rules.each(NamedPrice):
        names = namespace_of(rules, rules.each(NamedPrice)[id])
    said = [(field, text) for field, text in (words or {}).items() if text]
    form = MechanicsForm(
        price=_price(names, pay or {}),
        many=[(each.id, each.label) for each in rules.each(SheetKind).values() if each.many],
        names=value_choices(names),
    )
    if kind == MOVE_HOMEBREW.id:
        held = outcomes or {}
        rolls = dice and dice.of
        bands: Choices = [
            (band.value, Term("bands", band)) for band in bands_of(play) if rolls or _live(held.get(band, {}), "does")
        ]
        shown = [
            (key, label, _effects(names.rolled() if rolls else names, held.get(key, {}), said))
            for key, label in [(ALWAYS, msg("Whenever it is made")), *bands]
        ]
        return replace(form, outcomes=shown)
    if isinstance(shape, type) and issubclass(shape, Mechanical):
        kept, excluded = _live(triggers or {}, "after"), convert(entry.get("excludes") or [], list[str])
        events = {
            key: msg("After {event}", event=each.label)
            for key, each in rules.each(EventKind).items()
            if not each.move or each.move in rules.moves
        }
        events |= {key: msg("After the move {move}", move=Term("moves", key)) for key in MECHANICS(rules).moves}
        options = {key: label for key, label in options_at(rules, priced=True).items() if key != id}
        listed = with_picked(options.items(), *excluded)
        return replace(
            form,
            excludes=[(key, label, key in excluded) for key, label in listed],
            excluded=[label for key, label in listed if key in excluded],
            triggers=[_trigger(play, names, key, row, events, said) for key, row in kept.items()],
            next_trigger=next_key(kept),
            events=list(events.items()),
        )
    return form if kind == PRICES else None


def _live(rows: Mapping[str, Row], field: str) -> dict[str, Row]:
    return {key: row for key, row in rows.items() if key.isdecimal() and getattr(row, field) and not row.gone}


def _price(names: Namespace, rows: Mapping[str, PayRow]) -> Parts:
    kept, payable = _live(rows, "of"), value_choices(names, changed=True)
    parts = [
        Part(
            key=key,
            label=dict(payable).get(row.of, row.of),
            amount=row.amount,
            amount_label=msg("Pay this much"),
            what=row.of,
            what_label=msg("Paid in"),
            choices=with_picked(payable, row.of),
        )
        for key, row in kept.items()
    ]
    return Parts(parts, next_key(kept), payable)


def _effects(names: Namespace, rows: Mapping[str, EffectRow], said: Iterable[tuple[str, Word]]) -> Parts:
    kept, parts = _live(rows, "does"), []
    moves = [(id, Term("moves", id)) for id in MECHANICS(names.rules).moves]
    for key, row in kept.items():
        does = str(row.does)
        inner = names.having(name_for_each(row.each), row.each) if row.each else names
        choices = moves if does == "offer" else said if does == "say" else value_choices(inner, changed=True)
        label, amount_label, what_label = _VERBS[does]
        parts.append(
            Part(
                key=key,
                does=does,
                label=label,
                amount=row.amount,
                amount_label=amount_label,
                what=row.what,
                what_label=what_label,
                choices=with_picked(choices, row.what),
                each=row.each,
                condition=condition_shown(inner, row.only),
            )
        )
    idle = {"offer": not moves, "reduce": face_consequence not in names.rules.wrapped}
    return Parts(parts, next_key(kept), [(id, each[0]) for id, each in _VERBS.items() if not idle.get(id)])


def _trigger(
    play: AnyPlay,
    names: Namespace,
    key: str,
    row: TriggerRow,
    events: Mapping[str, Word],
    said: Iterable[tuple[str, Word]],
) -> TriggerShown:
    asked = ["phase"] if row.after == "phase" else ["track"] if row.after in (FULL, EMPTY) else []
    if row.after == ROLL:
        rolls = row.when.get(ROLL) or list(play.rules.each(RollKind))
        known, names = play.rules.each(Condition), names.rolled()
        asked = [
            "band",
            *(
                id
                for id in (ROLL, *play.rules.each(RatingInput), "position")
                if id in known and is_known(play, id, rolls)
            ),
        ]
    for value in (each for track in row.when.get("track", ()) for each in values_called(play.rules, track)):
        names = names.having(IT, value.of) if play.rules.each(SheetKind)[value.of].many else names
    facts = [
        asked_fact(play, id, row.when.get(id, ()), row.after)
        for id in dict.fromkeys([*asked, *filter(row.when.get, row.when)])
    ]
    label = events.get(row.after) or msg("After the move {move}", move=row.after)
    listed = list({**events, row.after: label}.items())
    return TriggerShown(
        key, row.after, label, listed, facts, condition_shown(names, row.only), _effects(names, row.do, said)
    )
