"""Tells the GM that the end of a score ends everyone's load."""

from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.aftermath import PhaseNote


def _new_load(play: Play) -> Word:
    return msg("Everyone chooses a new load for the next score.") if play.state.phase is Phase.SCORE else ""


NEW_LOAD = PhaseNote("load", _new_load)
