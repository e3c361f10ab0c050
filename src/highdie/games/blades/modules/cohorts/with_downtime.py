"""In downtime a cohort heals, is replaced, or does an activity for the crew."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after, wraps
from highdie.engine.modifiers import Bonuses, Facts, Line
from highdie.engine.moves import ANYONE, Occasion, move, owner_of
from highdie.engine.schema import Count, Kept, Record, Sheet
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import check_use, crew_sheet_bonuses
from highdie.games.blades.modules.cohorts.cohorts import cohort_lines, cohort_name, harm_term
from highdie.games.blades.modules.cohorts.harm import COHORT_HARM
from highdie.games.blades.modules.cohorts.sheet import COHORT, COHORTS_SHEET, CohortHarm
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.crew.with_downtime import Activities, share_the_work
from highdie.games.blades.modules.downtime.activities import PayId, spend_activity
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.blades.modules.downtime.rolling import ActivityParams, cohort_works, worker
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.sheets.vocabulary import CohortId
from highdie.games.blades.targets import FOR_THE_CREW, Target


class AllHandsFields(Sheet, frozen=True, kw_only=True):
    cohort_activities: Kept[Count] = 0


ALL_HANDS = AddedFields("aftermath", AllHandsFields)


class UpkeepNumbers(Record, frozen=True, kw_only=True):
    cohort_price: Count
    cohort_activities: Count


UPKEEP_NUMBERS = AddedNumbers(UpkeepNumbers)
TO_COHORT_ACTIVITIES = Target(
    "cohort_activities",
    msg("Activities for cohorts"),
    msg("Lets cohorts do so many activities in each downtime."),
    FOR_THE_CREW,
    amount=1,
)


@move(by=owner_of("helper"), occasion=Occasion(per=("cohort",)))
def cohort_recover(play: Play, cohort: CohortId, helper: CharacterId | None = None, pay: PayId | None = None) -> None:
    """Heals a level of harm, once a downtime. A `helper` spends an activity to make it two."""
    sheet, name = COHORT(play, cohort), cohort_name(play, cohort)
    if not sheet.harm:
        raise Refused("unhurt", msg("{name} has no harm to heal.", name=name))
    if sheet.harm >= CohortHarm.DEAD:
        play.forbid("cohort_dead", msg("The crew has lost {name}, and a dead cohort must be replaced.", name=name))
    if play.state.phase is not Phase.DOWNTIME:
        play.forbid("not_downtime", msg("Cohorts heal in downtime."))
    if sheet.recovered:
        play.forbid(
            "already_recovered", msg("A cohort heals once in a downtime, and the crew has rested {name}.", name=name)
        )
    if helper:
        spend_activity(play, helper, pay)
        play.remark(msg("{name} tends them", name=play.who(helper)))
    play.mark(COHORT_HARM, cohort, by=-2 if helper else -1)
    COHORT.at(play, cohort).set(recovered=True)
    play.tell(msg("The crew rests {name}", name=name), harm_term(COHORT(play, cohort).harm))


def replacement_price(play: Play) -> int:
    return current_tier(play) + UPKEEP_NUMBERS(play).cohort_price


@move(by=ANYONE, drafted=True, occasion=Occasion(per=("cohort",)))
def replace_cohort(play: Play, cohort: CohortId, activities: Activities = {}, pay: PayId | None = None) -> None:  # noqa: B006
    """Recruits afresh for a dead cohort. `pay` buys any activity beyond a member's free ones."""
    name = cohort_name(play, cohort)
    if COHORT(play, cohort).harm < CohortHarm.DEAD:
        play.forbid("cohort_lives", msg("Only a dead cohort is replaced, so {name} cannot be.", name=name))
    pay_crew_coin(play, replacement_price(play))
    share_the_work(play, activities, UPKEEP_NUMBERS(play).cohort_activities, pay)
    COHORT.at(play, cohort).set(harm=0, armor_used=0)
    play.tell(msg("The crew replaces {name}", name=name))


def cohort_activities_left(play: Play) -> int:
    allowed = crew_sheet_bonuses(play).total(TO_COHORT_ACTIVITIES.id) if play.in_downtime else 0
    return max(0, allowed - ALL_HANDS(play).cohort_activities)


COHORT_ACTIVITIES_LEFT = derived("aftermath.cohort_activities_left")(cohort_activities_left)


@wraps(cohort_works)
def _work(
    _inner: Callable[..., object], play: Play, doing: ActivityParams, cohort: str, facts: Facts
) -> tuple[list[Line], Bonuses]:
    """Gives a cohort's dice for an activity. Whoever sends it spends no activity, and adds none of their abilities."""
    if not cohort_activities_left(play):
        play.forbid("no_cohort_activity", msg("No cohort is free to do a downtime activity."))
    ALL_HANDS.at(play).set(cohort_activities=ALL_HANDS(play).cohort_activities + 1)
    bonuses = crew_sheet_bonuses(play, facts)
    check_use(play, doing.use, bonuses)
    return [*cohort_lines(play, cohort), *bonuses.lines(TO_DICE.id)], bonuses


@wraps(worker)
def _worker(inner: Callable[..., Word], play: Play, character: str, cohort: str | None) -> Word:
    return cohort_name(play, cohort) if cohort else inner(play, character, cohort)


@after(begin_downtime)
def _rested(play: Play) -> None:
    ALL_HANDS.at(play).set(cohort_activities=0)
    for cohort in COHORTS_SHEET(play).cohorts:
        COHORT.at(play, cohort).set(recovered=False)
