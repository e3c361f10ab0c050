"""Gathers the modifiers that reach a scoundrel."""

from collections.abc import Collection, Iterator

from highdie.engine.errors import unknown
from highdie.engine.modifiers import Bonuses, Facts, Source
from highdie.engine.words import Term, msg
from highdie.games.blades.play import Play


def sources(play: Play, character: str) -> Iterator[Source]:
    for id in play.sheet(character).abilities:
        if ability := play.content.abilities.get(id):
            yield Source(Term("abilities", id), ability.modifiers)


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """What applies to a scoundrel now. Each id in `use` must be on offer."""
    bonuses = Bonuses(sources(play, character), facts or {}, use)
    for id in use:
        if id not in play.content.abilities:
            raise unknown(msg("ability"), id, play.content.abilities)
        if all(term.id != id for term in bonuses.offers()):
            play.forbid("not_offered", msg("{source} does not apply to this roll.", source=Term("abilities", id)))
    return bonuses
