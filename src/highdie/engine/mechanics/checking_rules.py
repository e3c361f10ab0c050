"""Finds the flaws in a pack's moves, options and triggers."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import Malformed, unknown
from highdie.engine.hooks import ContentCheck, Flaw, module_is_off
from highdie.engine.mechanics.checking_sheets import RESERVED, bad_name, unknown_kind
from highdie.engine.mechanics.conditions import asked, empty_list, never_known, never_on_a_roll, rolls_meant, wanted
from highdie.engine.mechanics.effects import name_for_each
from highdie.engine.mechanics.inputs import inputs_of
from highdie.engine.mechanics.names import NamedValue, RatingInput, RollKind, SheetKind, row_kind
from highdie.engine.mechanics.naming import Namespace, PackPath, unknown_option
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.pack_moves import MOVES, PackMove, answers
from highdie.engine.mechanics.scope import IT, ME, RESULT, split
from highdie.engine.mechanics.triggers import (
    EMPTY,
    EXCESS,
    FULL,
    PERSONAL_KINDS,
    ROLL,
    EventKind,
    TriggerFact,
    values_called,
)
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Effect, Input, MoveEntry, Trigger
from highdie.engine.mechanics.wellformed import check_facts
from highdie.engine.moves import AnyMove
from highdie.engine.schema import replace
from highdie.engine.words import Message, Term, msg

_KEYS_OF_A_STEP = ("move", "faces", "anyway", "draft", "intent", "of", "expect", "odds", "refused")
_TAKEN_INPUTS = (CHARACTER, "use", "adjust", "pay", "friend", *_KEYS_OF_A_STEP, *RESERVED)
_FORTUNE = "fortune"


def effect_flaws(names: Namespace, place: PackPath, source: Term, effects: Sequence[Effect]) -> Iterator[Flaw]:
    rules = names.rules
    for index, effect in enumerate(effects):
        at, inner = (*place, index), names
        if effect.each:
            yield from unknown_kind(rules, (*at, "each"), effect.each, many=True)
            inner = names.having(name_for_each(effect.each), effect.each)
        if effect.target:
            yield from inner.target((*at, "add" if effect.add else "set"), effect.target)
        yield from inner.formula((*at, "by"), effect.by)
        yield from inner.formula((*at, "to"), effect.to)
        yield from inner.condition((*at, "if"), effect.if_)
        if effect.offer and effect.offer not in rules.moves:
            yield Flaw((*at, "offer"), _unknown_move(rules, effect.offer, list(rules.moves)))
        if effect.reduce and ME not in inner.sheets:
            yield Flaw(at, msg("No character is in hand here, so there is no consequence to reduce."))
        words = rules.texts.get(source.kind, {}).get(source.id, {})
        if effect.say and effect.say not in words:
            yield Flaw((*at, "say"), unknown(msg("field of this entry's text"), effect.say, words).message)


def _unknown_move(rules: Rules, name: str, known: list[str]) -> Message:
    return module_is_off(name) if name in rules.installed.removable else unknown(msg("move"), name, known).message


def namespace_of_move(rules: Rules, entry: MoveEntry) -> Namespace:
    names = Namespace(rules, {ME: CHARACTER})
    for each in inputs_of(rules, entry):
        if each.form == "number":
            names = replace(names, numbers=(*names.numbers, each.name))
        elif each.form in ("sheet", "row"):
            names = names.having(each.name, each.of if each.form == "sheet" else row_kind(split(each.of)[-1]))
        else:
            ratings = rules.ids[rules.each(RatingInput)[each.of].kind_of_content] if each.of else ()
            meanings = (*map(split, each.bounds.one_of), *((ME, id) for id in ratings))
            names = replace(names, aliases={**names.aliases, each.name: meanings})
    return names


def _inputs(names: Namespace, place: PackPath, entry: MoveEntry) -> Iterator[Flaw]:
    rules = names.rules
    understood = {each.name: each for each in inputs_of(rules, entry)}
    single = [id for id, each in rules.each(SheetKind).items() if not each.many]
    for name, written in entry.inputs.items():
        at = (*place, name)
        yield from bad_name(at, name, (*_TAKEN_INPUTS, *single, *(["prompt"] if answers(entry) else [])))
        if isinstance(written, Input):
            for choice in written.one_of:
                if not names.value(split(choice)):
                    yield Flaw(at, unknown(msg("name"), choice, names.values()).message)
        elif name not in understood:
            known = [*rules.each(SheetKind), *rules.each(RatingInput), *MECHANICS(rules).lists]
            about_sheets = written in {*rules.installed.each(SheetKind), *single}
            yield from unknown_kind(rules, at, written, many=True) if about_sheets else ()
            yield Flaw(at, unknown(msg("kind of input"), written, known).message)
        elif understood[name].form == "row":
            earlier = list(entry.inputs)[: list(entry.inputs).index(name)]
            root = split(understood[name].of)[0]
            if not names.value(split(understood[name].of)) or (root in entry.inputs and root not in earlier):
                yield Flaw(at, msg("Say whose list it is: me, a sheet or an earlier input, as in `where.contacts`."))


def _moves(rules: Rules) -> Iterator[Flaw]:
    for id, entry in MECHANICS(rules).moves.items():
        place, source, names = (MOVES, id), Term(MOVES, id), namespace_of_move(rules, entry)
        made = isinstance(rules.moves.get(id), PackMove)
        if id in rules.built_in_moves or (entry.rolls and id in rules.declared.each(RollKind)):
            problem = msg("The game has its own “{id}”. Choose another id, or put that move under `without`.", id=id)
            yield Flaw(place, problem, tolerated=made)
        elif not made:
            yield Flaw((*place, "activity"), msg("This table has no downtime, so it has no activities."))
        yield from _inputs(names, (*place, "inputs"), entry)
        yield from names.condition((*place, "if"), entry.if_)
        yield from names.pay((*place, "pay"), entry.pay)
        yield from names.formula((*place, "dice"), entry.dice)
        if entry.outcomes and not entry.rolls:
            yield Flaw(
                (*place, "outcomes"),
                msg("A move with no dice has no outcomes. Give it dice, or effects that always happen (`do`)."),
            )
        after = names.rolled() if entry.rolls else names
        yield from effect_flaws(after, (*place, "do"), source, entry.do)
        for band, effects in entry.outcomes.items():
            yield from effect_flaws(after, (*place, "outcomes", band.value), source, effects)


def _options(rules: Rules) -> Iterator[Flaw]:
    names = Namespace(rules, {ME: CHARACTER})
    for source, entry in mechanical_entries(rules.content):
        place, modifiers = (source.kind, source.id), getattr(entry, "modifiers", ())
        yield from names.pay((*place, "pay"), entry.pay)
        for other in entry.excludes:
            yield from unknown_option(rules, (*place, "excludes"), other)
        if (entry.pay or entry.excludes) and any(unknown_option(rules, place, source.id)):
            problem = msg("Nobody could turn this on. Add a rule that a player chooses for a roll (`offered: true`).")
            yield Flaw((*place, "pay" if entry.pay else "excludes"), problem)
        for index, modifier in enumerate(modifiers):
            yield from names.condition((*place, "modifiers", index, "if"), modifier.if_)
        for index, trigger in enumerate(entry.triggers):
            yield from _trigger(rules, (*place, "triggers", index), source, trigger)


def _trigger(rules: Rules, place: PackPath, source: Term, trigger: Trigger) -> Iterator[Flaw]:
    events = rules.each(EventKind)
    event = events.get(trigger.after)
    move = rules.moves.get(event.move if event else trigger.after)
    if not move and (not event or event.move):
        yield Flaw((*place, "after"), _unknown_move(rules, trigger.after, [*events, *rules.moves]))
        return
    if problem := _why_never(rules, trigger, event):
        yield Flaw((*place, "when"), problem)
        return
    for names in namespaces_of_trigger(rules, source, trigger):
        yield from names.condition((*place, "if"), trigger.if_)
        yield from effect_flaws(names, (*place, "do"), source, trigger.do)


def _why_never(rules: Rules, trigger: Trigger, event: EventKind | None) -> Message | None:
    """Says why a trigger's `when` can never hold, or gives None if it can."""
    always = {id: each.type for id, each in rules.each(TriggerFact).items()}
    own = always | dict(event.facts if event else {})
    events = {name: each for kind in rules.each(EventKind).values() for name, each in kind.facts.items()}
    try:
        check_facts({**events, **rules.declared.facts, **own}, trigger.when, lambda kind: _ids(rules, kind))
    except Malformed as error:
        return error.message
    others = asked(trigger.when) - own.keys()
    if trigger.after == ROLL:
        rolls = [each for each in rolls_meant(rules, trigger.when) if each.thrown]
        fortune = _FORTUNE in wanted(trigger.when, ROLL) and others == {ROLL}
        if not rolls and not fortune:
            return msg("That has no dice of its own, so no trigger can follow it as a roll.")
        return empty_list(trigger.when) or (None if fortune else never_on_a_roll(rolls, others - {ROLL}))
    if trigger.after in (FULL, EMPTY):
        tracks = [each.name for id, each in rules.each(NamedValue).items() if values_called(rules, id)]
        for track in wanted(trigger.when, "track") or ("",):
            if not values_called(rules, track):
                if any(track in (id, id.partition(".")[2]) for id in rules.installed.each(NamedValue)):
                    return module_is_off(str(track))
                return unknown(msg("track"), track, tracks).message if track else msg("Say which track sets it off.")
    if "left" in trigger.when and len({*wanted(trigger.when, "left"), *(wanted(trigger.when, "phase") or [""])}) == 1:
        return msg("This can never apply, because a phase does not follow itself.")
    return empty_list(trigger.when) or (never_known(min(others)) if others else None)


def _ids(rules: Rules, kind: str) -> list[str]:
    return [*rules.ids.get(kind, ()), *([_FORTUNE] if kind == RollKind.kind else [])]


def namespaces_of_trigger(rules: Rules, source: Term, trigger: Trigger) -> Iterator[Namespace]:
    """Gives the names that a trigger can use. A trigger on tracks has a set of them for each track."""
    nobody, somebody = Namespace(rules), Namespace(rules, {ME: CHARACTER})
    personal = source.kind in rules.ids.get(PERSONAL_KINDS, ())
    if trigger.after == ROLL:
        rolled_by = personal or any(each.has_payer for each in rolls_meant(rules, trigger.when))
        yield (somebody if rolled_by else nobody).rolled()
    elif trigger.after in (FULL, EMPTY):
        for value in (each for track in wanted(trigger.when, "track") for each in values_called(rules, track)):
            yield replace(somebody, numbers=(EXCESS,)).having(IT, value.of)
    else:
        event = rules.each(EventKind).get(trigger.after)
        move = rules.moves.get(event.move if event else trigger.after)
        made_by = move and (move.by.holder_of or CHARACTER in move.params.__struct_fields__)
        yield replace(somebody if personal or made_by else nobody, numbers=tuple(_result_numbers(move)) if move else ())


def _result_numbers(move: AnyMove) -> Iterator[str]:
    result: Any = get_type_hints(move.rule).get("return")
    for each in fields(result) if isinstance(result, type) and issubclass(result, Struct) else ():
        if {each.type, *get_args(each.type)} & {int, bool} and get_args(each.type)[:1] != (str,):
            yield f"{RESULT}.{each.name}"


MOVES_CHECK = ContentCheck("moves", _moves)
OPTIONS_CHECK = ContentCheck("options", _options)
