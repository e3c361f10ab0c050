"""The payoff ends the alert."""

from highdie.engine.game import Corrected
from highdie.engine.hooks import before
from highdie.games.blades.modules.crew import payoff as standard
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.engagement import after_correction, clear_alert

CREW_CORRECTED = Corrected("crew", after_correction)


@before(standard.payoff)
def payoff(play: Play, haul: standard.Haul) -> None:
    """Clears the alert, since a crew that is being paid has got away."""
    clear_alert(play)
