"""A cohort's harm."""

from highdie.engine.moves import Occasion, move, owner_of
from highdie.engine.schema import Level
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.content import To
from highdie.games.blades.moves.crew.cohorts import Command, cohort_name, command_bonuses, harm_term
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortHarm, CohortId

COHORT_HARM = Track("crew.cohorts.*.harm", msg("A cohort's harm"), CohortHarm.DEAD.value)


def armor_left(play: Play, cohort: str, commander: str) -> int:
    return command_bonuses(play, Command(commander)).total(To.COHORT_ARMOR) - play.crew.cohorts[cohort].armor_used


def restore_cohort_armor(play: Play) -> None:
    for id, cohort in play.crew.cohorts.items():
        if cohort.armor_used:
            play.change("crew", "cohorts", id, armor_used=0)


@move(by=owner_of("armor"), occasion=Occasion(per=("cohort",)))
def harm_cohort(play: Play, cohort: CohortId, level: Level = 1, armor: CharacterId | None = None) -> None:
    """Adds to a cohort's harm. `armor` is a commander whose ability takes off a level, once in a score."""
    name = cohort_name(play, cohort)
    if armor:
        if armor_left(play, cohort, armor) <= 0:
            play.forbid("no_cohort_armor", msg("{name} has no armor to give this cohort.", name=play.who(armor)))
        play.change("crew", "cohorts", cohort, armor_used=play.crew.cohorts[cohort].armor_used + 1)
        play.remark(msg("{name}'s command takes off a level", name=play.who(armor)))
    play.mark(COHORT_HARM, cohort, by=level - bool(armor))
    play.tell(msg("Harm comes to {name}", name=name), harm_term(play.crew.cohorts[cohort].harm))
