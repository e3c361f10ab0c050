"""A cohort does a downtime activity for the crew."""

from highdie.engine.game import derived
from highdie.engine.modifiers import Bonuses, Facts, Line
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import check_use, crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.moves.crew.cohorts import cohort_lines, cohort_name
from highdie.games.blades.moves.downtime.rolling import Undertaking
from highdie.games.blades.play import Play


def cohort_activities_left(play: Play) -> int:
    allowed = crew_sheet_bonuses(play).total(To.COHORT_ACTIVITIES) if play.in_downtime else 0
    return max(0, allowed - play.state.aftermath.cohort_activities)


COHORT_ACTIVITIES_LEFT = derived("aftermath.cohort_activities_left")(cohort_activities_left)


def cohort_works(play: Play, doing: Undertaking, cohort: str, facts: Facts) -> tuple[list[Line], Bonuses]:
    """The cohort rolls its quality. The scoundrel who sends it spends no activity, and adds none of their abilities."""
    if not cohort_activities_left(play):
        play.forbid("no_cohort_activity", msg("No cohort is free to do a downtime activity."))
    play.change("aftermath", cohort_activities=play.state.aftermath.cohort_activities + 1)
    bonuses = crew_sheet_bonuses(play, facts)
    check_use(play, doing.use, bonuses)
    return [*cohort_lines(play, cohort), *bonuses.lines(To.DICE)], bonuses


def worker(play: Play, character: str, cohort: str | None) -> Word:
    return cohort_name(play, cohort) if cohort else play.who(character)
