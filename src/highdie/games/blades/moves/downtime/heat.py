"""Reducing heat."""

from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name
from highdie.engine.words import msg
from highdie.games.blades.content import ActionId
from highdie.games.blades.moves.downtime.all_hands import cohort_works, worker
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.downtime.rolling import Exertion, exert, roll_activity, with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortId
from highdie.games.blades.sheets.downtime import Activity


class CoverUp(Exertion, frozen=True, kw_only=True):
    action: ActionId | None = None
    cohort: CohortId | None = None
    text: Name = ""


@move(by=OWNER, drafted=True)
def reduce_heat(play: Play, work: CoverUp) -> Done:
    """Rolls an action, or a cohort's quality, to clear heat. The wanted level stays."""
    facts = {"roll": Activity.REDUCE_HEAT}
    lines, bonuses = (
        cohort_works(play, work, work.cohort, facts) if work.cohort else exert(play, work, work.action, facts)
    )
    roll = roll_activity(play, work, Activity.REDUCE_HEAT, lines, bonuses)
    headline = msg("{name} reduces heat", name=worker(play, work.character, work.cohort))
    return settle(play, work.character, roll, with_goal(headline, work.text))
