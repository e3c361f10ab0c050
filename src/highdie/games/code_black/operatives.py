"""Scoundrels and cohorts, as far as these rules treat them alike."""

from highdie.engine.words import Word
from highdie.games.blades.moves.crew.cohorts import cohort_name
from highdie.games.blades.moves.downtime.away import away
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortHarm


def operatives(play: Play) -> list[str]:
    """Lists those who could be on the score. An id that a cohort shares with a scoundrel means the scoundrel."""
    living = (id for id, cohort in play.crew.cohorts.items() if cohort.harm < CohortHarm.DEAD)
    cohorts = [id for id in living if not is_scoundrel(play, id)]
    return [id for id in play.scoundrels() if not away(play, id)] + cohorts


def is_scoundrel(play: Play, operative: str) -> bool:
    return operative in play.state.characters


def exists(play: Play, operative: str) -> bool:
    return is_scoundrel(play, operative) or operative in play.crew.cohorts


def called(play: Play, operative: str) -> Word:
    """Names an operative, by their id if their sheet has been removed."""
    if is_scoundrel(play, operative):
        return play.who(operative)
    return cohort_name(play, operative) if exists(play, operative) else operative
