"""Rep and turf."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.modifiers import Line, line, total
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import ALLIES

# Turf comes and goes, so rep that is marked under it is kept.
REP = Track("crew.rep", msg("Rep"), lambda play: play.numbers.rep_boxes)


def borrowed_turf(play: Play) -> list[Line]:
    """What is not turf, and counts as if it were."""
    bonuses = crew_sheet_bonuses(play)
    lines = [line(each.source, each.amount * play.crew.wanted) for each in bonuses.lines(To.WANTED_TURF)]
    for each in bonuses.lines(To.ALLY_TURF):
        allies = sum(faction.status == ALLIES for faction in play.state.factions.values())
        lines.append(line(each.source, min(each.amount, allies)))
    return [each for each in lines if each.amount]


def turf(play: Play) -> int:
    return min(play.numbers.most_turf, crew_sheet_bonuses(play).total(To.TURF) + total(borrowed_turf(play)))


def rep_needed(play: Play) -> int:
    return max(1, play.numbers.rep_boxes - turf(play))


TURF = derived("crew.turf")(turf)
REP_NEEDED = derived("crew.rep_needed")(rep_needed)


def gain_rep(play: Play, rep: int) -> int:
    """Stops where turf ends the track. Gives how much was marked."""
    return play.mark(REP, by=max(0, min(rep, rep_needed(play) - play.crew.rep)))


def forfeit_rep(play: Play, rep: int) -> int:
    """Stops at zero. Gives how much was lost."""
    return -play.mark(REP, by=-rep)


def pay_rep(play: Play, rep: int) -> None:
    if rep > (held := play.crew.rep):
        text = msg(
            "That costs {price} rep, and the crew has {held}, which is {n} short.", price=rep, held=held, n=rep - held
        )
        raise Refused("cannot_pay", text)
    play.mark(REP, by=-rep)
