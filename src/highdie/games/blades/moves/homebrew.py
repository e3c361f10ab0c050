"""Writes homebrew from what its form holds, and fills that form from an entry."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import field, inspect, to_builtins

from highdie.engine.common.own_packs import Written, put_entry
from highdie.engine.data.parsing import fields_of
from highdie.engine.errors import Refused
from highdie.engine.hooks import Contribution
from highdie.engine.levels import Band
from highdie.engine.mechanics import vocabulary
from highdie.engine.modifiers import Fact
from highdie.engine.moves import GM, Params, move, step
from highdie.engine.schema import Id, Json, Name, Number, Record, Stowed, Text, bare, ref, ref_in, replace
from highdie.engine.words import Word, msg
from highdie.games.blades.content.entries import Mode, Modifier, TargetId
from highdie.games.blades.moves import homebrew_rows as rows
from highdie.games.blades.play import Play
from highdie.games.blades.targets import COSTS, ON_A_ROLL, RollKind, Target
from highdie.packs.checking import kinds_of

FOR_SCOUNDRELS = msg("For scoundrels")
PRICES, FORMULAS, ALWAYS = "prices", "formulas", "do"


@dataclass(frozen=True, eq=False)
class HomebrewKind(Contribution):
    """A kind of content that the homebrew form can write. Its id is that kind's name."""

    kind = "homebrew_kinds"
    id: str
    heading: Word
    new: Word
    """These words stand over the form for a new entry."""
    order: int
    group: Word = FOR_SCOUNDRELS
    """The homebrew page lists it under this heading."""
    listed: bool = False
    """The page lists the game's own entries too, to be changed."""


PLAYBOOK_HOMEBREW = HomebrewKind("playbooks", msg("Playbooks"), msg("New playbook"), 10)
ABILITY_HOMEBREW = HomebrewKind("abilities", msg("Abilities"), msg("New ability"), 20)


class ModifierRow(Record, frozen=True, kw_only=True):
    """A modifier as a row of the form. One with no `to`, or that is `gone`, counts for nothing."""

    to: TargetId | None = None
    amount: Number = 1
    when: dict[Id, tuple[Fact, ...]] = {}
    offered: bool = False
    chosen: Name = ""
    says: Text = ""
    """When it applies, or what it is called."""
    if_: vocabulary.Written = field(name="if", default="")
    gone: bool = False


class Brew(Params, frozen=True, kw_only=True):
    kind: Annotated[str, ref("homebrew_kinds", "kind")]
    id: Id | None = None
    words: Stowed[dict[Id, Text]] = {}
    entry: Stowed[dict[str, Json]] = {}
    """The entry's own fields. A name in one of its lists that no pack knows becomes an entry too."""
    rules: Stowed[dict[Id, ModifierRow]] = {}
    map: Stowed[dict[int, dict[int, dict[str, Json]]]] = {}
    """A crew type's squares, by row and column."""
    elite: bool = False
    """A gang type comes with the upgrade that makes it elite."""
    pay: Stowed[dict[Id, rows.PayRow]] = {}
    triggers: Stowed[dict[Id, rows.TriggerRow]] = {}
    dice: Stowed[rows.DiceRow | None] = None
    outcomes: Stowed[dict[Id, dict[Id, rows.EffectRow]]] = {}
    """A move's effects, under `do` or a band."""
    formula: Stowed[vocabulary.Written] = ""
    bands: Stowed[dict[Band, Number]] = {}
    """A formula's value for each band, in place of `formula`."""


@move(by=GM, aloud=True)
def brew(play: Play, form: Brew) -> Written:
    """Writes an entry into the table's homebrew. With an `id` in use, it replaces that one at this table."""
    if form.kind == FORMULAS:
        by_band = f"by_band({', '.join(str(form.bands.get(band, 0)) for band in Band)})"
        return put_entry(play, form.kind, form.words, by_band if form.bands else rows.formula_of(form.formula), form.id)
    if form.kind == PRICES:
        return put_entry(play, form.kind, form.words, rows.price_of(form.pay), form.id)
    entry, words = brewed_entry(play, form)
    return put_entry(play, form.kind, words, entry, form.id)


@step
def brewed_entry(play: Play, form: Brew) -> tuple[dict[str, Json], dict[str, str]]:
    """Gives the entry that a form describes, as a pack would hold it, and its words."""
    shapes = fields_of(kinds_of(type(play.content))[form.kind])
    entry = {name: _filled(play, shapes.get(name), value) for name, value in form.entry.items()}
    entry |= _mechanics(form)
    priced = bool(entry.get("pay"))
    modifiers, said = _modifiers(play, [each for each in form.rules.values() if each.to and not each.gone], priced)
    if modifiers:
        entry["modifiers"] = [_written(each) for each in modifiers]
    if "mode" in shapes:
        by_itself = not modifiers and (entry.get("first_box") or entry.get("triggers"))
        entry["mode"] = Mode.AUTOMATIC if by_itself else _mode(play, modifiers)
    return entry, form.words | said


def _mechanics(form: Brew) -> dict[str, Json]:
    triggers = rows.triggers_of(form.triggers)
    if not all(each["do"] for each in triggers):
        raise Refused("nothing_happens", msg("Say what happens when the trigger is set off, or remove it."))
    effects = rows.without_blanks({key: rows.effects_of(each) for key, each in form.outcomes.items()})
    always, dice = effects.pop(ALWAYS, ()), rows.dice_of(form.dice) if form.dice else ""
    mechanics = {"pay": rows.price_of(form.pay), "triggers": triggers, "dice": dice, "do": always, "outcomes": effects}
    return rows.without_blanks(mechanics)


def brew_form(play: Play, kind: str, id: str) -> dict[str, Json]:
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
    for name in ("pay", "triggers", "dice", "do", "outcomes") if mechanics else ():
        entry.pop(name, None)
    rules = {
        str(row): ModifierRow(
            to=each["to"],
            amount=each["amount"],
            when=rows.as_lists(each["when"]),
            if_=each["if"],
            offered=each["offered"],
            chosen=each["chosen"],
            says=play.text(kind, id, each["words"]),
        )
        for row, each in enumerate(entry.pop("modifiers", ()))
    }
    squares = {
        str(row): {str(at): each for at, each in enumerate(line)} for row, line in enumerate(entry.pop("map", ()))
    }
    return {"words": words, "entry": entry, "rules": rules} | mechanics | ({"map": squares} if squares else {})


def _mechanics_form(held: object) -> dict[str, Json]:
    if isinstance(held, vocabulary.MoveEntry):
        effects = {str(key): rows.effect_rows(each) for key, each in ((ALWAYS, held.do), *held.outcomes.items())}
        return {"pay": rows.pay_rows(held.pay), "dice": rows.dice_row(held.dice), "outcomes": effects}
    if isinstance(held, vocabulary.Mechanical):
        return {"pay": rows.pay_rows(held.pay), "triggers": rows.trigger_rows(held.triggers)}
    return {}


def _filled(play: Play, shape: inspect.Type | None, value: Json) -> Json:
    """Gives a field without the form's zeros, and with an entry for each write-in."""
    if isinstance(value, dict):
        return {id: count for id, count in value.items() if count or count == {}}
    kind = ref_in(shape) if shape and isinstance(bare(shape), inspect.VarTupleType) else None
    if not kind or not isinstance(value, list | tuple) or not all(isinstance(each, str) for each in value):
        return value
    named = dict.fromkeys(play.listed(kind, each) for each in value)
    return [each if each in play.rules.ids[kind] else put_entry(play, kind, {"name": each}).id for each in named]


def _modifiers(play: Play, rules: list[ModifierRow], priced: bool) -> tuple[list[Modifier], dict[str, str]]:
    """Gives the modifiers, and the fields of text that they point to. A cost makes each bonus to a roll a choice."""
    rules = [replace(each, when={name: facts for name, facts in each.when.items() if facts}) for each in rules]
    targets = play.rules.each(Target)
    costs, bonuses = ([id for id in targets if targets[id].group is group] for group in (COSTS, ON_A_ROLL))
    unpaid = {id for id, kind in play.rules.each(RollKind).items() if not kind.has_payer}
    bought = [each for each in rules if each.to in bonuses] if any(each.to in costs for each in rules) else None
    if bought == [] or any(unpaid.intersection(each.when.get("roll", ())) for each in bought or ()):
        raise Refused("nothing_to_pay_for", msg("A cost or a limit on uses needs a bonus to a scoundrel's own roll."))
    modifiers: list[Modifier] = []
    fields_for: dict[str, str] = {}
    for rule in rules:
        assert rule.to
        says = rule.says.strip()
        words = fields_for.setdefault(says, f"says_{len(fields_for) + 1}") if says else "unsaid"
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
                if_=rows.formula_of(rule.if_),
            )
        )
    # A toggle is worded by the first of its modifiers.
    return sorted(modifiers, key=lambda each: each.to in costs), {name: says for says, name in fields_for.items()}


def _widest(conditions: Iterable[Mapping[str, tuple[Fact, ...]]]) -> dict[str, tuple[Fact, ...]]:
    """Gives a condition that holds whenever one of these does."""
    first, *others = every = list(conditions)
    shared = [name for name in first if all(name in each for each in others)]
    return {name: tuple(dict.fromkeys(fact for each in every for fact in each[name])) for name in shared}


def _written(modifier: Modifier) -> dict[str, Json]:
    """Gives a modifier as a person would write it in a pack, without what goes without saying."""
    return {
        name: value
        for name, value in to_builtins(modifier).items()
        if value not in ({}, "", "unsaid") and value is not False
    }


def _mode(play: Play, modifiers: list[Modifier]) -> Mode:
    if any(each.offered or play.rules.each(Target)[each.to].chosen_in_play for each in modifiers):
        return Mode.OFFERED
    return Mode.AUTOMATIC if modifiers else Mode.TEXT
