"""A wound or a trauma that gets in the way earns xp."""

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.schema import Count, Record
from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, earn_xp
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.invoked_harm.wounds import got_in_the_way


class InvokingNumbers(Record, frozen=True, kw_only=True):
    invoked_xp: Count = 1


INVOKING_NUMBERS = AddedNumbers(InvokingNumbers)


@after(got_in_the_way)
def _mark_xp(play: Play, character: str, text: str) -> None:
    earn_xp(play, character, PLAYBOOK_TRACK, INVOKING_NUMBERS(play).invoked_xp)
