"""Gathers the modifiers that reach an Agent, from their Talents, their Expertise and the table's own rules."""

from collections.abc import Collection, Iterator
from itertools import chain

from highdie.engine.errors import unknown
from highdie.engine.mechanics.options import judge, take_option
from highdie.engine.modifiers import Bonuses, Facts, Holdings, ModifierSource
from highdie.engine.words import Term, msg
from highdie.games.black_light.content import Modifier, To
from highdie.games.black_light.play import Play

EXPERTISE = Term("words", "expertise")


def roll_facts(roll: str, skill: str | None = None, *, combat: bool = False, ritual: bool = False) -> Facts:
    return {"roll": roll, "skill": skill, "combat": combat, "ritual": ritual}


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """Gathers what applies to an Agent now. Each id in `use` must be on offer."""
    facts, held = facts or {}, Holdings(chain(own_sources(play, character), shared_sources(play)))
    holds = judge(play, character, rolling="roll" in facts) if held.conditional else None
    return _checked(play, Bonuses(held, facts, use, holds, character), use)


def team_bonuses(play: Play, facts: Facts, use: Collection[str] = ()) -> Bonuses:
    """Gathers what applies to a roll that is no one Agent's."""
    return _checked(play, Bonuses(shared_sources(play), facts, use, judge(play, None, rolling=True)), use)


def paid_for(play: Play, bonuses: Bonuses, use: Collection[str]) -> Bonuses:
    """Takes the price of each option that is turned on, and gives the same bonuses."""
    for source in bonuses.offers() if use else ():
        if source.id in use:
            take_option(play, source, bonuses.holder)
    return bonuses


def _checked(play: Play, bonuses: Bonuses, use: Collection[str]) -> Bonuses:
    known = {id: Term(kind, id) for kind in ("rules", "talents") for id in play.rules.ids[kind]} if use else {}
    known[EXPERTISE.id] = EXPERTISE
    for id in use:
        if id not in known:
            raise unknown(msg("Talent"), id, known)
        if known[id] not in bonuses.offers():
            name = play.who(bonuses.holder) if bonuses.holder else msg("The team")
            play.forbid("not_offered", msg("{name} cannot use {source} here.", name=name, source=known[id]))
    return bonuses


def shared_sources(play: Play) -> Iterator[ModifierSource]:
    return (ModifierSource(Term("rules", id), each.modifiers) for id, each in play.content.rules.items())


def own_sources(play: Play, character: str) -> Iterator[ModifierSource]:
    agent = play.agent(character)
    for id in dict.fromkeys(agent.talents):
        if talent := play.content.talents.get(id):
            yield ModifierSource(Term("talents", id), talent.modifiers)
    trade = {To.DICE: -1, To.EFFECT: 1}
    yield ModifierSource(
        EXPERTISE,
        tuple(
            Modifier(to=to, amount=amount, offered=True, when={"roll": "action", "skill": tuple(agent.expertise)})
            for to, amount in trade.items()
        ),
    )
