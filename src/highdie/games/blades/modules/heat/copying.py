"""Copies heat and the wanted level from a paper sheet."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Number, Record
from highdie.games.blades.modules.crew.copying import copy_crew_parts
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.play import Play


class HeatPaper(Record, frozen=True, kw_only=True):
    heat: Number = 0
    wanted: Number = 0


HEAT_PAPER = AddedParams(HeatPaper, "copy_crew")


@after(copy_crew_parts)
def _copy_heat(play: Play) -> None:
    HEAT_SHEET.at(play).set(heat=HEAT_PAPER(play).heat, wanted=HEAT_PAPER(play).wanted)
