"""Turns prices, effects, triggers and dice into rows of the homebrew form, and back."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import field

from highdie.engine.mechanics.vocabulary import Effect, Pay, Trigger, Written
from highdie.engine.modifiers import Fact
from highdie.engine.schema import Id, Json, Name, Number, Record

Verb = Literal["add", "take", "set", "offer", "reduce", "say"]
NO_DICE, SO_MANY, BY_FORMULA = "", "#", "="
"""The dice of a move come from one of these, or else from the value of that name."""


class PayRow(Record, frozen=True, kw_only=True):
    """One part of a price. Like every row, it counts for nothing if its first field is blank or it is `gone`."""

    of: Name = ""
    amount: Written = 1
    gone: bool = False


class EffectRow(Record, frozen=True, kw_only=True):
    does: Verb | None = None
    what: Name = ""
    amount: Written = 1
    each: Name = ""
    if_: Written = field(name="if", default="")
    gone: bool = False


class TriggerRow(Record, frozen=True, kw_only=True):
    after: Name = ""
    when: dict[Id, tuple[Fact, ...]] = {}
    if_: Written = field(name="if", default="")
    do: dict[Id, EffectRow] = {}
    gone: bool = False


class DiceRow(Record, frozen=True, kw_only=True):
    of: Name = NO_DICE
    plus: Number = 0
    formula: Written = ""


def formula_of(typed: Written) -> Written:
    """Gives a number that was typed as text as a number."""
    text = str(typed).strip()
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text


def price_of(rows: Mapping[str, PayRow]) -> Pay:
    price: Pay = {}
    for row in rows.values():
        if row.of and not row.gone:
            price[row.of] = f"({price[row.of]}) + ({row.amount})" if row.of in price else formula_of(row.amount)
    return price


def pay_rows(pay: Pay) -> dict[str, PayRow]:
    return {str(key): PayRow(of=name, amount=amount) for key, (name, amount) in enumerate(pay.items())}


def effects_of(rows: Mapping[str, EffectRow]) -> list[dict[str, Json]]:
    return [_effect(row) for row in rows.values() if row.does and not row.gone]


def _effect(row: EffectRow) -> dict[str, Json]:
    amount = formula_of(row.amount)
    effect: dict[str, Json]
    match row.does:
        case "add":
            effect = {"add": row.what, "by": amount}
        case "take":
            effect = {"add": row.what, "by": -amount if isinstance(amount, int) else f"-({amount})"}
        case "set":
            effect = {"set": row.what, "to": amount}
        case "reduce":
            effect = {"reduce": "consequence", "by": amount}
        case _:
            effect = {str(row.does): row.what}
    return effect | without_blanks({"each": row.each, "if": formula_of(row.if_)})


def effect_rows(effects: Sequence[Effect]) -> dict[str, EffectRow]:
    return {str(key): _effect_row(each) for key, each in enumerate(effects)}


def _effect_row(effect: Effect) -> EffectRow:
    verbs: tuple[Verb, ...] = ("add", "set", "offer", "reduce", "say")
    does = next(each for each in verbs if getattr(effect, each))
    what, amount = getattr(effect, does), effect.to if effect.set else effect.by
    if does == "add" and isinstance(amount, int) and amount < 0:
        does, amount = "take", -amount
    return EffectRow(does=does, what=what, amount=amount, each=effect.each, if_=effect.if_)


def triggers_of(rows: Mapping[str, TriggerRow]) -> list[dict[str, Json]]:
    return [
        {"after": row.after, "do": effects_of(row.do)}
        | without_blanks({"when": without_blanks(row.when), "if": formula_of(row.if_)})
        for row in rows.values()
        if row.after and not row.gone
    ]


def trigger_rows(triggers: Sequence[Trigger]) -> dict[str, TriggerRow]:
    return {
        str(key): TriggerRow(after=each.after, when=as_lists(each.when), if_=each.if_, do=effect_rows(each.do))
        for key, each in enumerate(triggers)
    }


def dice_of(row: DiceRow) -> Written:
    if row.of in (NO_DICE, BY_FORMULA):
        return formula_of(row.formula) if row.of else ""
    if row.of == SO_MANY:
        return row.plus
    return f"{row.of} {'+' if row.plus > 0 else '-'} {abs(row.plus)}" if row.plus else row.of


def dice_row(dice: Written) -> DiceRow:
    if isinstance(dice, int):
        return DiceRow(of=SO_MANY, plus=dice)
    if found := re.fullmatch(r"([^\W\d][\w.]*)(?: ([+-]) ([0-9]{1,2}))?", dice):
        return DiceRow(of=found[1], plus=int(found[2] + found[3]) if found[2] else 0)
    return DiceRow(of=BY_FORMULA if dice else NO_DICE, formula=dice)


def as_lists(when: Mapping[str, Fact | tuple[Fact, ...]]) -> dict[str, tuple[Fact, ...]]:
    return {name: facts if isinstance(facts, tuple) else (facts,) for name, facts in when.items()}


def without_blanks(fields: Mapping[str, Json]) -> dict[str, Json]:
    return {name: value for name, value in fields.items() if value not in ("", (), [], {})}
