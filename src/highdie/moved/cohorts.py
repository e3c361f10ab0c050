"""Three released functions for cohorts, from before a `Command` took the place of their `commander`."""

from highdie.engine.modifiers import Bonuses, Line
from highdie.games.blades.modules.cohorts import cohorts
from highdie.games.blades.modules.cohorts.cohorts import Command
from highdie.games.blades.play import Play


def command_bonuses(play: Play, commander: str | None, work: str | None = None) -> Bonuses:
    return cohorts.command_bonuses(play, Command(commander), work)


def cohort_lines(play: Play, cohort: str, work: str = "", commander: str | None = None) -> list[Line]:
    return cohorts.cohort_lines(play, cohort, work, Command(commander))


def cohort_effect_lines(play: Play, cohort: str, commander: str | None) -> list[Line]:
    return cohorts.cohort_effect_lines(play, cohort, Command(commander))
