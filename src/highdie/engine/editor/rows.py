"""Turns prices, conditions, effects, triggers and dice into rows of the homebrew form, and back."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, cast

from msgspec import field

from highdie.engine.mechanics.vocabulary import Effect, Pay, Trigger, Written
from highdie.engine.modifiers import Fact
from highdie.engine.schema import Id, Name, Number, Record

Verb = Literal["add", "take", "set", "offer", "reduce", "say"]
Comparison = Literal[">=", "<=", "==", "!=", ">", "<"]
NO_DICE, SO_MANY, BY_FORMULA = "", "#", "="
"""The dice of a move come from one of these, or else from the value of that name."""
_USED = re.compile(r'(not )?used\("[\w-]{1,100}"\)')
_COMPARED = re.compile(r"([^\W\d][\w.]{0,150}) ([<>]=?|[=!]=) (-?[\w.]+)")


class PayRow(Record, frozen=True, kw_only=True):
    """Holds one part of a price. Like every row, it counts for nothing if its first field is blank or it is `gone`."""

    of: Name = ""
    amount: Written = 1
    gone: bool = False


class Clause(Record, frozen=True, kw_only=True):
    """Holds one part of a condition. It is about a value, whether an option is used, or `BY_FORMULA`."""

    of: Name = ""
    compare: Comparison = ">="
    amount: Written = 1
    formula: Written = ""
    gone: bool = False

    @property
    def compares(self) -> bool:
        return self.of != BY_FORMULA and not _USED.fullmatch(self.of)


class Conditional(Record, frozen=True, kw_only=True):
    """A row's condition is its `if`, with each clause of its `only`."""

    if_: Written = field(name="if", default="")
    only: dict[Id, Clause] = {}


class EffectRow(Conditional, frozen=True, kw_only=True):
    does: Verb | None = None
    what: Name = ""
    amount: Written = 1
    each: Name = ""
    gone: bool = False


class TriggerRow(Conditional, frozen=True, kw_only=True):
    after: Name = ""
    when: dict[Id, tuple[Fact, ...]] = {}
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


def condition_of(clauses: Mapping[str, Clause], formula: Written = "") -> Written:
    """Gives the formula that holds when a `formula` and all the clauses do."""
    parts = [(formula_of(formula), True)]
    for each in (each for each in clauses.values() if each.of and not each.gone):
        said = f"{each.of} {each.compare} {_operand(each.amount)}" if each.compares else each.of
        parts.append((formula_of(each.formula), True) if each.of == BY_FORMULA else (said, False))
    parts = [each for each in parts if each[0] != ""]
    return parts[0][0] if len(parts) == 1 else " and ".join(f"({text})" if free else str(text) for text, free in parts)


def _operand(amount: Written) -> Written:
    written = formula_of(amount)
    return written if re.fullmatch(r"-?[\w.]*", str(written)) else f"({written})"


def clauses_of(condition: Written) -> dict[str, Clause]:
    """Gives a condition as clauses for menus, or as one formula if menus cannot say it."""
    clauses = []
    for part in str(condition).split(" and ") if condition != "" else ():
        if found := _COMPARED.fullmatch(part):
            clauses.append(Clause(of=found[1], compare=cast(Comparison, found[2]), amount=formula_of(found[3])))
        elif _USED.fullmatch(part):
            clauses.append(Clause(of=part))
        else:
            return {"0": Clause(of=BY_FORMULA, formula=condition)}
    return {str(key): each for key, each in enumerate(clauses)}


def price_of(rows: Mapping[str, PayRow]) -> Pay:
    price: Pay = {}
    for row in rows.values():
        if row.of and not row.gone:
            price[row.of] = f"({price[row.of]}) + ({row.amount})" if row.of in price else formula_of(row.amount)
    return price


def pay_rows(pay: Pay) -> dict[str, PayRow]:
    return {str(key): PayRow(of=name, amount=amount) for key, (name, amount) in enumerate(pay.items())}


def effects_of(rows: Mapping[str, EffectRow]) -> list[dict[str, object]]:
    return [_effect(row) for row in rows.values() if row.does and not row.gone]


def _effect(row: EffectRow) -> dict[str, object]:
    amount = formula_of(row.amount)
    effect: dict[str, object]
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
    return effect | without_blanks({"each": row.each, "if": condition_of(row.only, row.if_)})


def effect_rows(effects: Sequence[Effect]) -> dict[str, EffectRow]:
    return {str(key): _effect_row(each) for key, each in enumerate(effects)}


def _effect_row(effect: Effect) -> EffectRow:
    verbs: tuple[Verb, ...] = ("add", "set", "offer", "reduce", "say")
    does = next(each for each in verbs if getattr(effect, each))
    what, amount = getattr(effect, does), effect.to if effect.set else effect.by
    if does == "add" and isinstance(amount, int) and amount < 0:
        does, amount = "take", -amount
    return EffectRow(does=does, what=what, amount=amount, each=effect.each, only=clauses_of(effect.if_))


def triggers_of(rows: Mapping[str, TriggerRow]) -> list[dict[str, object]]:
    return [
        {"after": row.after, "do": effects_of(row.do)}
        | without_blanks({"when": without_blanks(row.when), "if": condition_of(row.only, row.if_)})
        for row in rows.values()
        if row.after and not row.gone
    ]


def trigger_rows(triggers: Sequence[Trigger]) -> dict[str, TriggerRow]:
    return {
        str(key): TriggerRow(
            after=each.after, when=as_lists(each.when), only=clauses_of(each.if_), do=effect_rows(each.do)
        )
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


def without_blanks(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value not in ("", (), [], {})}
