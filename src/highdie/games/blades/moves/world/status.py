"""The crew's status with a faction."""

from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import ALLIES, WAR

STATUS = Track("factions.*.status", msg("A faction's status"), ALLIES, low=WAR)


def shift_status(play: Play, faction: str, by: int) -> int:
    """Stops at the ends of the scale. Gives how far it moved."""
    moved = play.mark(STATUS, faction, by=by)
    if moved:
        name, status = play.name("factions", faction), STATUS.value(play, faction)
        now = msg("Status with {name} is now {status}", name=name, status=f"{status:+}" if status else 0)
        play.remark(msg("The crew is at war with {name}", name=name) if status == WAR else now)
    return moved
