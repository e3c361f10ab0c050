"""Overindulging can bring an entanglement."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.heat.entanglements import TroubleComes
from highdie.games.blades.modules.vice.indulging import trouble_the_crew
from highdie.games.blades.modules.vice.purveyors import Overindulgence
from highdie.games.blades.play import Play


@after(trouble_the_crew)
def _trouble(play: Play, cost: Overindulgence) -> None:
    if cost.entanglement:
        play.ask("aftermath", prompt=TroubleComes())
