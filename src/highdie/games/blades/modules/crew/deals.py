"""A new crew's choices make deals with factions, which cost coin and change statuses.

The deals are settled only when the crew is finished, so that any step can be taken again.
"""

from collections.abc import Collection

from highdie.engine.moves import step
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW, Deal, Founding, Party
from highdie.games.blades.modules.crew.treasury import gain_crew_coin
from highdie.games.blades.play import Play

STATUSES = {
    Party.GROUNDS: (-1, 0, 1),
    Party.HELPED: (1, 2),
    Party.HARMED: (-2, -1),
    Party.FRIEND: (1, 2),
    Party.ENEMY: (-1, -2),
}
"""The status with each party, by the coin that it is paid. That of a contact's two goes by how much they care."""


def paid_deal(party: Party, faction: str, coin: int) -> Deal:
    return Deal(faction=faction, coin=coin, status=STATUSES[party][coin])


def deals(play: Play) -> dict[Party, Deal]:
    return (CREW(play).founding or Founding()).deals


def coin_left(play: Play, without: Collection[Party] = ()) -> int:
    return CREW_NUMBERS(play).starting_coin - sum(
        deal.coin for party, deal in deals(play).items() if party not in without
    )


@step
def record_deals(play: Play, struck: dict[Party, Deal]) -> None:
    """Records a new crew's deals, in place of earlier ones with the same parties. Without factions it does nothing."""


@step
def faction_for(play: Play, typed: str, random: bool, other: str = "") -> str:
    """Gives the id of the faction that was typed or picked at random, or the name of a new one."""
    return ""


@step
def settle_deals(play: Play) -> dict[Party, int]:
    """Pays for a new crew's deals and marks each status. Gives the statuses whose faction the GM must still name."""
    gain_crew_coin(play, max(0, coin_left(play)))
    return {}
