"""The flaws in a pack that take the rules of Blades to find."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import ContentCheck, Flaw
from highdie.engine.mechanics.conditions import asked, empty_list, never_known, never_on_a_roll, rolls_meant
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.modifiers import Modifier
from highdie.engine.words import Message, msg
from highdie.games.blades.bonuses import StandingCondition
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.extra_tracks import TO_TRACK
from highdie.games.blades.targets import COSTS, ON_A_ROLL, RollKind, Target


def never_applies(rules: Rules, modifier: Modifier) -> Message | None:
    """Says why a modifier can change nothing, if it cannot."""
    target, every = rules.each(Target)[modifier.to], rules.each(RollKind).values()
    facts = {*asked(modifier.when), *filter(None, [modifier.chosen])} - rules.each(StandingCondition).keys()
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
                    yield Flaw(place, msg("This concerns a module that is off, so it does nothing."), tolerated=True)
                elif problem := never_applies(rules, modifier):
                    yield Flaw(place, problem, tolerated=True)


def _sheets(rules: Rules) -> Iterator[Flaw]:
    own, content = pack_tracks(rules, CHARACTER), rules.content
    givers = {
        term.id
        for term, each in mechanical_entries(content)
        if any(one.to == TO_TRACK.id for one in getattr(each, "modifiers", ()))
    }
    for id in own:
        if id in rules.ids["abilities"] or id in rules.ids["actions"] or id in givers:
            yield Flaw(
                ("tracks", id),
                msg("An ability or an action has the id “{id}” too. Choose another.", id=id),
                tolerated=True,
            )
    taking = [id for id, each in MECHANICS(rules).tracks.items() if each.takes]
    for id in taking:
        if ConsequenceKind.HARM in rules.declared.each(ConsequenceRule):
            yield Flaw(("tracks", id, "takes"), msg("A track can take harm only with `harm` under `without`."))
        elif id not in own or id != taking[0]:
            yield Flaw(("tracks", id, "takes"), msg("Only one track can take harm, and it must be a character's."))
    for id, playbook in getattr(content, "playbooks", {}).items():
        for track in playbook.tracks.keys() & MECHANICS(rules).tracks.keys() - own.keys():
            yield Flaw(("playbooks", id, "tracks", track), msg("A playbook can start only a character's tracks."))
    if "resist" in rules.built_in_moves:
        for id, action in getattr(content, "actions", {}).items():
            if action.attribute is None:
                yield Flaw(("actions", id), msg("“{field}” is missing.", field="attribute"))


MODIFIERS_CHECK = ContentCheck("modifiers", _modifiers)
SCOUNDRELS_CHECK = ContentCheck("scoundrels", _sheets)
