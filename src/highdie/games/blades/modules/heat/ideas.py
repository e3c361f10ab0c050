"""What heat gives to ideas."""

from highdie.engine.ideas import Found, Ingredient
from highdie.engine.words import msg
from highdie.games.blades.modules.heat.heat import HEAT_NUMBERS, HEAT_SHEET
from highdie.games.blades.play import Play


def _hunted(play: Play, _character: str | None) -> list[Found]:
    """The law takes an interest once the crew is wanted, or its heat track is half full."""
    crew = HEAT_SHEET(play)
    if crew.wanted:
        return [Found(msg("wanted level"), msg("The crew is wanted"))]
    return [Found(msg("heat"), msg("Heat is high"))] if 2 * crew.heat >= HEAT_NUMBERS(play).heat_boxes else []


HUNTED = Ingredient("hunted", _hunted)
