"""Loot that still waits in downtime."""

from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.downtime.views.aftermath import Errands
from collections.abc import Iterator
from highdie.games.blades.play import Play
from highdie.games.blades.modules.downtime.activities import Tile
from highdie.engine.words import msg


def _loot(play: Play) -> Iterator[Tile]:
    if coin := CREW(play).loot:
        yield Tile(label=msg("Divide {coin} coin", coin=coin), hint=msg("Loot that is still waiting"), form="divide_loot")


LOOT_ERRAND = Errands("loot", 30, _loot)
