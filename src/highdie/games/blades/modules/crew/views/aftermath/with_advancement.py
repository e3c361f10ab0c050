"""Shows the crew's xp in its step after a score."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.crew.with_advancement import CREW_XP_NUMBERS, CREW_XP_SHEET
from highdie.games.blades.play import Play


class CrewXp(Record, frozen=True):
    xp: int
    boxes: int


@view_model("aftermath/crew_xp.html", slot="crew-step")
def crew_xp(play: Play) -> CrewXp:
    return CrewXp(CREW_XP_SHEET(play).xp, CREW_XP_NUMBERS(play).crew_xp)
