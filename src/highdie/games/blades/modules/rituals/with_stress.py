"""A ritual costs stress."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.rituals.rituals import pay_for_ritual
from highdie.games.blades.modules.stress.stress import take_stress
from highdie.games.blades.play import Play


@after(pay_for_ritual)
def _take_stress(play: Play, character: str, stress: int) -> None:
    take_stress(play, character, stress)
