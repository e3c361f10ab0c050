"""Supplies the law's interest in the crew to the GM's ideas."""

from highdie.engine.ideas import Found, Ingredient
from highdie.engine.words import msg
from highdie.games.blades.modules.heat.heat import HEAT_NUMBERS, HEAT_SHEET
from highdie.games.blades.play import Play


def _hunted(play: Play, _character: str | None) -> list[Found]:
    """Gives a reason for the law to act, once the crew is wanted or its heat track is half full."""
    crew = HEAT_SHEET(play)
    if crew.wanted:
        return [Found(msg("wanted level"), msg("The crew is wanted"))]
    return [Found(msg("heat"), msg("Heat is high"))] if 2 * crew.heat >= HEAT_NUMBERS(play).heat_boxes else []


HUNTED = Ingredient("hunted", _hunted)
