"""The entanglements that overindulging brings."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.heat.entanglements import TroubleComes
from highdie.games.blades.modules.vice.indulging import draw_notice
from highdie.games.blades.modules.vice.purveyors import Overindulgence
from highdie.games.blades.play import Play


@after(draw_notice)
def _trouble(play: Play, cost: Overindulgence) -> None:
    if cost.entanglement:
        play.ask("aftermath", prompt=TroubleComes())
