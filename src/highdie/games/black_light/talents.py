"""Gathers the modifiers that reach an Agent, from their Talents and their Expertise."""

from collections.abc import Collection, Iterator
from typing import Any, Literal

from highdie.engine.errors import unknown
from highdie.engine.modifiers import Bonuses, Facts, ModifierSource
from highdie.engine.words import Term, msg
from highdie.games.black_light.content import Modifier, SkillId, To
from highdie.games.black_light.play import Play

EXPERTISE = Term("words", "expertise")


FACTS: dict[str, Any] = {
    "roll": Literal["action", "hunt", "push", "healing", "feat"],
    "skill": SkillId,
    "combat": bool,
    "ritual": bool,
}
"""What a modifier's `when` may ask about."""


def roll_facts(roll: str, skill: str | None = None, *, combat: bool = False, ritual: bool = False) -> Facts:
    return {"roll": roll, "skill": skill, "combat": combat, "ritual": ritual}


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """Gathers what applies to an Agent now. Each id in `use` must be on offer."""
    bonuses = Bonuses(_sources(play, character), facts or {}, use)
    known = {id: Term("talents", id) for id in play.content.talents} | {EXPERTISE.id: EXPERTISE}
    for id in use:
        if id not in known:
            raise unknown(msg("Talent"), id, known)
        if known[id] not in bonuses.offers():
            play.forbid(
                "not_offered", msg("{name} cannot use {source} here.", name=play.who(character), source=known[id])
            )
    return bonuses


def _sources(play: Play, character: str) -> Iterator[ModifierSource]:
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
