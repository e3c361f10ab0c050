"""The fortune roll."""

from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.words import Term, msg
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play


class Fortune(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band


@move(by=ANYONE)
def fortune(play: Play, dice: Number = 1, adjust: Number = 0, goal: Name = "", secret: bool = False) -> Fortune:
    """Leaves something to chance. Only the GM sees a secret roll."""
    if secret:
        play.keep_secret()
    rolled, reading = roll_dice(play, FORTUNE_ROLL, [line(msg("Fortune"), dice)], adjust)
    play.tell(msg("Fortune roll: {goal}", goal=goal) if goal else msg("Fortune roll"), Term("fortunes", reading.band))
    return Fortune(dice=rolled, highest=reading.highest, band=reading.band)
