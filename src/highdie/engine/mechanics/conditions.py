"""Finds the conditions of modifiers and triggers that can never hold, and words their facts."""

from collections.abc import Collection, Mapping, Sequence

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import Condition
from highdie.engine.levels import Band
from highdie.engine.mechanics.names import NamedValue, RollKind
from highdie.engine.mechanics.targets import WordedCondition
from highdie.engine.mechanics.triggers import EventKind, TriggerFact, values_called
from highdie.engine.modifiers import Fact
from highdie.engine.schema import ref_in, shape_of
from highdie.engine.words import Message, Term, Word, msg

_LABELS = {"band": msg("Results"), "track": msg("Tracks"), "left": msg("The phase that ends")}
When = Mapping[str, Fact | tuple[Fact, ...]]


def wanted(when: When, fact: str) -> tuple[Fact, ...]:
    values = when.get(fact, ())
    return values if isinstance(values, tuple) else (values,)


def asked(when: When) -> set[str]:
    """Gives the facts that a `when` needs to be present. False asks that a fact be absent."""
    return {fact for fact in when if not any(each is False for each in wanted(when, fact))}


def rolls_meant(rules: Rules, when: When) -> list[RollKind]:
    every = rules.each(RollKind)
    return [each for id, each in every.items() if "roll" not in asked(when) or id in wanted(when, "roll")]


def never_on_a_roll(rolls: Collection[RollKind], facts: Collection[str]) -> Message | None:
    """Says why none of some rolls has all of some facts, if none has."""
    if any(each.facts is None or set(facts) <= set(each.facts) for each in rolls):
        return None
    if lacking := [fact for fact in sorted(facts) if not any(fact in (each.facts or ()) for each in rolls)]:
        return never_known(lacking[0])
    return msg(
        "This can never apply, because no one roll has all of these: {facts}. Write a rule for each.",
        facts=tuple(sorted(facts)),
    )


def never_known(fact: str) -> Message:
    return msg("This can never apply, because “{fact}” is never known there.", fact=fact)


def empty_list(when: When) -> Message | None:
    fact = next((each for each in when if not wanted(when, each)), None)
    return msg("This can never apply, because “{fact}” lists no value.", fact=fact) if fact else None


def fact_words(rules: Rules, id: str, picked: Sequence[Fact], after: str = "") -> tuple[Word, dict[Fact, Word]]:
    """Gives a fact's label, and the words for each value that it can have or that is `picked`.

    A fact of the event that a trigger comes `after` stands before any other of its name.
    """
    own = event.facts if (event := rules.each(EventKind).get(after)) else {}
    known = None if id in own else rules.each(Condition).get(id) or rules.each(TriggerFact).get(id)
    shape = known.type if known else own.get(id, str)
    words: dict[Fact, Word] = {}
    if id == "roll":
        words = {key: roll.label for key, roll in rules.each(RollKind).items()}
    elif id == "track" and not known:
        tracks = [each for each in rules.each(NamedValue).values() if values_called(rules, each.id)]
        words = {each.name if each.name in picked else each.id: each.label for each in tracks}
    elif shape is Band:
        words = {band.value: Term("bands", band) for band in Band}
    elif shape is bool:
        words = {True: msg("Yes"), False: msg("No")}
    elif kind := ref_in(shape_of(shape)):
        words = {key: Term(kind, key) for key in rules.ids[kind]}
    if isinstance(known, WordedCondition):
        words.update(known.words.items())
    words |= {value: msg("None") if value is False else value for value in picked if value not in words}
    return known.label if known else _LABELS.get(id, id), words
