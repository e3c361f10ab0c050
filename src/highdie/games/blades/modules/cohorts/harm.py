"""A cohort takes harm, which a commander's ability can lessen."""

from highdie.engine.hooks import after
from highdie.engine.moves import Occasion, move, owner_of
from highdie.engine.schema import Level
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.modules.cohorts.cohorts import Command, cohort_name, command_bonuses, harm_term
from highdie.games.blades.modules.cohorts.sheet import COHORT, COHORTS_SHEET, CohortHarm
from highdie.games.blades.moves.phases import end_score
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId
from highdie.games.blades.targets import FOR_THE_CREW, Target

TO_COHORT_ARMOR = Target(
    "cohort_armor",
    msg("Armor for cohorts"),
    msg("Gives each cohort so many uses of armor in a score."),
    FOR_THE_CREW,
    amount=1,
)
COHORT_HARM = Track("crew.cohorts.*.harm", msg("A cohort's harm"), CohortHarm.DEAD.value)


def armor_left(play: Play, cohort: str, commander: str) -> int:
    return command_bonuses(play, Command(commander)).total(TO_COHORT_ARMOR.id) - COHORT(play, cohort).armor_used


def restore_cohort_armor(play: Play) -> None:
    for id, cohort in COHORTS_SHEET(play).cohorts.items():
        if cohort.armor_used:
            COHORT.at(play, id).set(armor_used=0)


@move(by=owner_of("armor"), occasion=Occasion(per=("cohort",)))
def harm_cohort(play: Play, cohort: CohortId, level: Level = 1, armor: CharacterId | None = None) -> None:
    """Adds to a cohort's harm. `armor` is a commander whose ability takes off a level, once in a score."""
    name = cohort_name(play, cohort)
    if armor:
        if armor_left(play, cohort, armor) <= 0:
            play.forbid("no_cohort_armor", msg("{name} has no armor to give this cohort.", name=play.who(armor)))
        COHORT.at(play, cohort).set(armor_used=COHORT(play, cohort).armor_used + 1)
        play.remark(msg("{name}'s command takes off a level", name=play.who(armor)))
    play.mark(COHORT_HARM, cohort, by=level - bool(armor))
    play.tell(msg("Harm comes to {name}", name=name), harm_term(COHORT(play, cohort).harm))


ARMOR_RESTORED = after(end_score)(restore_cohort_armor)
