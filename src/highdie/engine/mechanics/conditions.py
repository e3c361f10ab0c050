"""This module finds the conditions of modifiers and triggers that can never hold."""

from collections.abc import Collection, Mapping

from highdie.engine.assembly.rules import Rules
from highdie.engine.mechanics.names import RollKind
from highdie.engine.modifiers import Fact
from highdie.engine.words import Message, msg

When = Mapping[str, Fact | tuple[Fact, ...]]


def wanted(when: When, fact: str) -> tuple[Fact, ...]:
    values = when.get(fact, ())
    return values if isinstance(values, tuple) else (values,)


def asked(when: When) -> set[str]:
    """Gives the facts that must be there. False asks that a fact be absent."""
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
