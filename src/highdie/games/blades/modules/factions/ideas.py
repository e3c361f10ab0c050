"""Supplies the crew's foes, allies and targets to the GM's ideas."""

from collections.abc import Callable

from highdie.engine.ideas import Found, Ingredient
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play


def _factions(blank: str, source: Word, fits: Callable[[int], bool]) -> Ingredient:
    def find(play: Play, _character: str | None) -> list[Found]:
        return [Found(each.name, source) for each in FACTION.all(play).values() if fits(each.status)]

    return Ingredient(blank, find)


FOE = _factions("foe", msg("The crew's enemy"), lambda status: status < 0)
ALLY = _factions("ally", msg("The crew's ally"), lambda status: status > 0)
TARGET = _factions("target", "", lambda status: status <= 0)
