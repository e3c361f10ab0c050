"""Turns a filled-in homebrew form into a pack's entry, and an entry back into the form."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Annotated, Literal, TypeVar

from msgspec import to_builtins

from highdie.engine.common.own_packs import Written, fresh_entry_id, put_entry
from highdie.engine.editor import rows
from highdie.engine.editor.hidden import Hidden
from highdie.engine.errors import Refused
from highdie.engine.hooks import Contribution
from highdie.engine.levels import Band
from highdie.engine.mechanics import vocabulary
from highdie.engine.mechanics.checking_sheets import RESERVED
from highdie.engine.mechanics.names import RollKind, SheetKind
from highdie.engine.mechanics.sheets import SHEETS
from highdie.engine.mechanics.steps import GamesPlay
from highdie.engine.mechanics.targets import COSTS, ON_A_ROLL, Target, TargetId
from highdie.engine.modifiers import Fact, Modifier
from highdie.engine.moves import Params, step
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Json, Name, Number, Stowed, Text, ref, replace
from highdie.engine.words import Word, msg

OWN_RULES = msg("Rules of your own")
PRICES, FORMULAS, ALWAYS = "prices", "formulas", "do"
WHOLE_TABLE, THE_TEAM = "team", msg("The team")
"""A pool goes on a sheet with this id and name, which is made for it, at a table that shares no other."""
Described = tuple[dict[str, Json], dict[str, str]]
"""Pairs an entry, as plain data that the pack's reader has yet to check, with its words."""
Form = TypeVar("Form", bound="Brew")


class HomebrewKind(Contribution, frozen=True):
    """Declares a kind of content that the homebrew form can write. Its id is that kind's name."""

    kind = "homebrew_kinds"
    id: str
    heading: Word
    new: Word
    """This heads the form for a new entry."""
    order: int
    group: Word = OWN_RULES
    """The homebrew page lists it under this heading."""
    listed: bool = False
    """The page lists the game's own entries too, to be changed."""
    worded: bool = False
    """Its entries are only their words, and the short form writes them."""
    described: bool = True
    """The short form asks for more than a name."""
    chosen: str = ""
    """An entry's holder may choose the value of this fact when they take it."""


class ModifierRow(rows.Conditional, frozen=True, kw_only=True):
    """Holds a modifier as a row of the form. One with no `to`, or that is `gone`, counts for nothing."""

    to: TargetId | None = None
    amount: Number = 1
    when: dict[Id, tuple[Fact, ...]] = {}
    offered: bool = False
    chosen: Name = ""
    says: Text = ""
    """This says when the modifier applies, or what it is called."""
    gone: bool = False


class Brew(Params, frozen=True, kw_only=True):
    kind: Annotated[str, ref("homebrew_kinds", "kind")]
    id: Id | None = None
    words: Stowed[dict[Id, Text]] = {}
    entry: Stowed[dict[str, Json]] = {}
    """These are the entry's own fields."""
    rules: Stowed[dict[Id, ModifierRow]] = {}
    only: Stowed[dict[Id, rows.Clause]] = {}
    """These clauses make up a move's condition."""
    pay: Stowed[dict[Id, rows.PayRow]] = {}
    triggers: Stowed[dict[Id, rows.TriggerRow]] = {}
    dice: Stowed[rows.DiceRow | None] = None
    outcomes: Stowed[dict[Id, dict[Id, rows.EffectRow]]] = {}
    """A move's effects are under `do` or a band."""
    formula: Stowed[vocabulary.Written] = ""
    bands: Stowed[dict[Band, Number]] = {}
    """A formula can have a value for each band, in place of `formula`."""


def write(play: GamesPlay, form: Form, describe: Callable[[GamesPlay, Form], Described]) -> Written:
    """Writes what a form holds into the table's homebrew. A game's `describe` builds on `described`."""
    if form.kind == FORMULAS:
        by_band = f"by_band({', '.join(str(form.bands.get(band, 0)) for band in Band)})"
        return put_entry(play, form.kind, form.words, by_band if form.bands else rows.formula_of(form.formula), form.id)
    if form.kind == PRICES:
        return put_entry(play, form.kind, form.words, rows.price_of(form.pay), form.id)
    if form.entry.get("sheet") == WHOLE_TABLE and WHOLE_TABLE not in play.rules.each(SheetKind):
        put_entry(play, SHEETS, {"name": THE_TEAM.text}, id=WHOLE_TABLE)
    entry, words = describe(play, form)
    id = form.id or (_fresh_sheet_id(play, words.get("name", "")) if form.kind == SHEETS else None)
    return put_entry(play, form.kind, words, entry, id)


def _fresh_sheet_id(play: AnyPlay, name: str) -> str:
    """Gives a new sheet an id that none of the game's own has, since it would then only describe that one."""
    id = fresh_entry_id(play, SHEETS, name)
    return fresh_entry_id(play, SHEETS, f"{name} 2") if id in (*play.rules.installed.each(SheetKind), *RESERVED) else id


def described(play: AnyPlay, form: Brew) -> Described:
    """Gives the entry that a form describes, with whatever it had for the modules that are off."""
    entry = {name: _without_zeros(value) for name, value in form.entry.items()} | _mechanics(form)
    hidden = Hidden(play.rules, form.kind, form.id)
    listed = [each for each in form.rules.values() if each.to and not each.gone]
    modifiers, said = _modifiers(play, listed, bool(entry.get("pay")), hidden)
    if modifiers:
        entry["modifiers"] = [_written(each) for each in modifiers]
    return hidden.put_into(entry), hidden.unabridged(form.words | said)


def mode_of(play: AnyPlay, entry: Mapping[str, Json]) -> Literal["automatic", "offered", "text"]:
    """Says how an entry comes into play."""
    modifiers, targets = entry.get("modifiers", ()), play.rules.installed.each(Target)
    if any(each.get("offered") or targets[each["to"]].chosen_in_play for each in modifiers):
        return "offered"
    return "automatic" if modifiers or entry.get("first_box") or entry.get("triggers") else "text"


def _mechanics(form: Brew) -> dict[str, object]:
    triggers = rows.triggers_of(form.triggers)
    if not all(each["do"] for each in triggers):
        raise Refused("nothing_happens", msg("Say what happens when the trigger is set off, or remove it."))
    effects = rows.without_blanks({key: rows.effects_of(each) for key, each in form.outcomes.items()})
    always, dice = effects.pop(ALWAYS, ()), rows.dice_of(form.dice) if form.dice else ""
    mechanics = {"pay": rows.price_of(form.pay), "triggers": triggers, "dice": dice, "do": always, "outcomes": effects}
    return rows.without_blanks(mechanics | {"if": rows.condition_of(form.only)})


@step
def brew_form(play: GamesPlay, kind: str, id: str) -> dict[str, object]:
    """Gives the form's fields for an entry that exists."""
    held = getattr(play.content, kind).get(id)
    words = {"name": id, **play.rules.texts.get(kind, {}).get(id, {})}
    if kind == PRICES:
        return {"words": words, "pay": rows.pay_rows(held or {})}
    if kind == FORMULAS:
        found = re.fullmatch(r"by_band\((-?\d+), (-?\d+), (-?\d+), (-?\d+)\)", str(held))
        bands = dict(zip(Band, map(int, found.groups()), strict=True)) if found else {}
        return {"words": words, "formula": "" if held is None else held, "bands": bands}
    entry = to_builtins(held)
    mechanics = _mechanics_form(held)
    for name in ("pay", "triggers", "dice", "do", "outcomes", "if") if mechanics else ():
        entry.pop(name, None)
    rules = {
        str(row): ModifierRow(
            to=each["to"],
            amount=each["amount"],
            when=rows.as_lists(each["when"]),
            only=rows.clauses_of(each["if"]),
            offered=each["offered"],
            chosen=each["chosen"],
            says=words.get(each["words"], ""),
        )
        for row, each in enumerate(entry.pop("modifiers", ()))
    }
    return {"words": words, "entry": entry, "rules": rules} | mechanics


def _mechanics_form(held: object) -> dict[str, object]:
    if isinstance(held, vocabulary.MoveEntry):
        effects = {str(key): rows.effect_rows(each) for key, each in ((ALWAYS, held.do), *held.outcomes.items())}
        pay, only = rows.pay_rows(held.pay), rows.clauses_of(held.if_)
        return {"pay": pay, "only": only, "dice": rows.dice_row(held.dice), "outcomes": effects}
    if isinstance(held, vocabulary.Mechanical):
        return {"pay": rows.pay_rows(held.pay), "triggers": rows.trigger_rows(held.triggers)}
    return {}


def _without_zeros(value: object) -> object:
    return {id: each for id, each in value.items() if each or each == {}} if isinstance(value, dict) else value


def _modifiers(
    play: AnyPlay, rules: list[ModifierRow], priced: bool, hidden: Hidden
) -> tuple[list[Modifier], dict[str, str]]:
    """Gives the modifiers, and the fields of text that they point to. A cost makes each bonus to a roll a choice."""
    rules = [replace(each, when={name: facts for name, facts in each.when.items() if facts}) for each in rules]
    targets = play.rules.each(Target)
    costs, bonuses = ([id for id in targets if targets[id].group is group] for group in (COSTS, ON_A_ROLL))
    unpaid = {id for id, kind in play.rules.each(RollKind).items() if not kind.has_payer}
    bought = [each for each in rules if each.to in bonuses] if any(each.to in costs for each in rules) else None
    if bought == [] or any(unpaid.intersection(each.when.get("roll", ())) for each in bought or ()):
        raise Refused("nothing_to_pay_for", msg("A cost or a limit on uses needs a bonus to a scoundrel's own roll."))
    modifiers: list[Modifier] = []
    fields_for = {text: name for name, text in hidden.abridged.items() if any(each.says == text for each in rules)}
    free = (name for n in count(1) if (name := f"says_{n}") not in hidden.words)
    for rule in rules:
        assert rule.to
        says = rule.says.strip()
        words = fields_for.get(says) or fields_for.setdefault(says, next(free)) if says else "unsaid"
        when = _widest(each.when for each in bought) if bought and rule.to in costs else rule.when
        offered = rule.offered or targets[rule.to].always_offered or rule in (bought or ())
        offered = offered or (priced and rule.to in bonuses and not any(each.offered for each in rules))
        modifiers.append(
            Modifier(
                to=rule.to,
                amount=rule.amount,
                when=dict(when),
                offered=offered,
                chosen=rule.chosen,
                words=words,
                if_=rows.condition_of(rule.only, rule.if_),
            )
        )
    # A toggle is worded by the first of its modifiers.
    return sorted(modifiers, key=lambda each: each.to in costs), {name: says for says, name in fields_for.items()}


def _widest(conditions: Iterable[Mapping[str, tuple[Fact, ...]]]) -> dict[str, tuple[Fact, ...]]:
    """Gives a condition that holds whenever one of these does."""
    first, *others = every = list(conditions)
    shared = [name for name in first if all(name in each for each in others)]
    return {name: tuple(dict.fromkeys(fact for each in every for fact in each[name])) for name in shared}


def _written(modifier: Modifier) -> dict[str, object]:
    """Gives a modifier as a person would write it in a pack, without what goes without saying."""
    return {
        name: value
        for name, value in to_builtins(modifier).items()
        if value not in ({}, "", "unsaid") and value is not False
    }
