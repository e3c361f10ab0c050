"""The crew gains, loses and spends rep."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import step
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play

REP = Track("crew.rep", msg("Rep"), lambda play: CREW_NUMBERS(play).rep_boxes)


@step
def rep_needed(play: Play) -> int:
    """Gives the rep that the crew needs to develop. Rep that is already marked beyond that is kept."""
    return CREW_NUMBERS(play).rep_boxes


REP_NEEDED = derived("crew.rep_needed")(rep_needed)


def gain_rep(play: Play, rep: int) -> int:
    """Marks rep up to what the crew needs to develop, and gives how much was marked."""
    return play.mark(REP, by=max(0, min(rep, rep_needed(play) - CREW(play).rep)))


def forfeit_rep(play: Play, rep: int) -> int:
    """Takes rep away down to zero, and gives how much was lost."""
    return -play.mark(REP, by=-rep)


def pay_rep(play: Play, rep: int) -> None:
    if rep > (held := CREW(play).rep):
        text = msg(
            "That costs {price} rep, and the crew has {held}, which is {n} short.", price=rep, held=held, n=rep - held
        )
        raise Refused("cannot_pay", text)
    play.mark(REP, by=-rep)
