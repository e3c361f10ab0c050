"""Finds a pack's modifiers that can change nothing."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import DORMANT_RULE, ContentCheck, Flaw
from highdie.engine.mechanics.conditions import asked, empty_list, never_known, never_on_a_roll, rolls_meant
from highdie.engine.mechanics.names import RollKind
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.targets import COSTS, ON_A_ROLL, Target
from highdie.engine.mechanics.triggers import TriggerFact
from highdie.engine.modifiers import Modifier
from highdie.engine.words import Message, msg


def never_applies(rules: Rules, modifier: Modifier) -> Message | None:
    """Says why a modifier can change nothing, if it cannot."""
    target, every = rules.each(Target)[modifier.to], rules.each(RollKind).values()
    facts = {*asked(modifier.when), *filter(None, [modifier.chosen])} - rules.each(TriggerFact).keys()
    if (problem := empty_list(modifier.when)) or target.chosen_in_play:
        return problem
    if target.group not in (ON_A_ROLL, COSTS):
        of_rolls = {"roll", *(fact for each in every for fact in each.facts or ())}
        if not (stray := facts & of_rolls - {*target.reads, *target.when}):
            return None
        if not any(target.id in (each.targets or ()) for each in every):
            return never_known(min(stray))
    meant = rolls_meant(rules, modifier.when)
    reading = [each for each in meant if _reads(each, target)]
    if "roll" in facts and (deaf := [each for each in meant if each not in reading]):
        return msg("The roll “{roll}” never reads “{target}”.", roll=deaf[0].id, target=target.id)
    return never_on_a_roll(reading, facts - {"roll"})


def _reads(roll: RollKind, target: Target) -> bool:
    return roll.has_payer if target.group is COSTS else roll.targets is None or target.id in roll.targets


def _modifiers(rules: Rules) -> Iterator[Flaw]:
    left = dict(mechanical_entries(rules.content))
    for source, entry in mechanical_entries(rules.whole):
        for field in ("modifiers", "first_box"):
            for index, modifier in enumerate(getattr(entry, field, ())):
                place = (source.kind, source.id, field, index)
                kept = getattr(left.get(source), field, ())
                if not any(each.to == modifier.to and each.when == modifier.when for each in kept):
                    yield Flaw(place, DORMANT_RULE, tolerated=True)
                elif problem := never_applies(rules, modifier):
                    yield Flaw(place, problem, tolerated=True)


MODIFIERS_CHECK = ContentCheck("modifiers", _modifiers)
