"""Offers to divide the loot that still waits in downtime."""

from collections.abc import Iterator

from highdie.engine.words import msg
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.downtime.activities import Tile
from highdie.games.blades.modules.downtime.views.aftermath import Errands
from highdie.games.blades.play import Play


def _loot(play: Play) -> Iterator[Tile]:
    if coin := CREW(play).loot:
        yield Tile(
            label=msg("Divide {coin} coin", coin=coin), hint=msg("Loot that is still waiting"), form="divide_loot"
        )


LOOT_ERRAND = Errands("loot", 30, _loot)
