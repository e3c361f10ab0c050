"""Offers to reduce heat under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.views.options import activity, best_action
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import options


@options("heat", 53)
def heat_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if HEAT_SHEET(play).heat:
        yield activity(play, id, msg("Reduce heat"), "reduce-heat", "reduce_heat", best_action(play, id))
