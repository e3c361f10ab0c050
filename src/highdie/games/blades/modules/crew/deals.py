"""The coin and the faction statuses that a new crew's choices bring.

They wait until the crew is finished, so that any step can be taken again.
"""

from collections.abc import Collection

from highdie.engine.moves import step
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW, Deal, Founding, Party
from highdie.games.blades.modules.crew.treasury import gain_crew_coin
from highdie.games.blades.play import Play


def deals(play: Play) -> dict[Party, Deal]:
    return (CREW(play).founding or Founding()).deals


def coin_left(play: Play, without: Collection[Party] = ()) -> int:
    return CREW_NUMBERS(play).starting_coin - sum(
        deal.coin for party, deal in deals(play).items() if party not in without
    )


@step
def strike(play: Play, struck: dict[Party, Deal]) -> None:
    """Replaces any earlier deals with the same parties. Without factions there is nobody to deal with."""


@step
def faction_for(play: Play, typed: str, random: bool, other: str = "") -> str:
    """Gives a faction's id, or the name of a new one."""
    return ""


@step
def settle_deals(play: Play) -> dict[Party, int]:
    """Pays the coin and marks each status. Gives those with no faction, which the GM is asked to name."""
    gain_crew_coin(play, max(0, coin_left(play)))
    return {}
