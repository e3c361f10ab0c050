"""Being Noticed cannot always be resisted, and a trauma takes a scoundrel out."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.stress import resistance, stress
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.answers import check_avoidable
from highdie.games.code_black.sheets import STEALTH
from highdie.games.code_black.tracking import tracking

check_resistible = after(resistance.check_resistible)(check_avoidable)


@after(stress.suffer_trauma)
def take_out(play: Play, character: str) -> None:
    """Puts a scoundrel out of the conflict as soon as they suffer a trauma, before it is named."""
    if tracking(play):
        STEALTH.at(play).set(taken_out=tuple(sorted({*STEALTH(play).taken_out, character})))
