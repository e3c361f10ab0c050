"""Heat and the wanted level."""

from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Number
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.play import Play

HEAT = Track("crew.heat", msg("Heat"), lambda play: play.numbers.heat_boxes)
WANTED = Track("crew.wanted", msg("The wanted level"), lambda play: play.numbers.wanted_boxes)


def add_heat(play: Play, heat: int) -> None:
    """A full track clears and raises the wanted level, and the excess carries over. A negative amount clears."""
    if play.mark(WANTED, by=play.fill(HEAT, by=heat)):
        play.remark(msg("The wanted level rises to {wanted}", wanted=play.crew.wanted))


def clear_heat(play: Play, heat: int | None = None) -> int:
    """So much heat, or all of it. Gives how much was cleared."""
    return -play.mark(HEAT, by=-(play.crew.heat if heat is None else heat))


@move(by=ANYONE)
def mark_heat(play: Play, amount: Number = 1) -> None:
    """Marks heat, or clears it if negative. Unlike `set`, the last box raises the wanted level."""
    add_heat(play, amount)
    play.tell(msg("The crew takes heat") if amount >= 0 else msg("The crew sheds heat"))
