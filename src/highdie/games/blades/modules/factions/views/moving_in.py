"""Lists the factions among the steps of moving in."""

from highdie.engine.viewer import Viewer
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play
from highdie.games.blades.views.moving_in import MovingStep
from highdie.games.blades.views.table import Task


def _factions(play: Play, _viewer: Viewer) -> Task:
    count = len(FACTION.all(play))
    hint = counted("{n} faction", "{n} factions", count) if count else msg("A typed list, or rows from a spreadsheet")
    return Task(msg("Paste the factions"), hint, bool(count), move="add_factions")


FACTIONS_STEP = MovingStep("factions", _factions, 40, "add_factions")
