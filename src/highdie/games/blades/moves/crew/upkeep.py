"""What the crew mends in downtime: its cohorts, and a lair that has been found."""

from collections.abc import Mapping
from typing import Annotated

from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, ONCE, Occasion, move, owner_of
from highdie.engine.runtime.drafts import PERSONAL
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.moves.crew.cohort_harm import COHORT_HARM
from highdie.games.blades.moves.crew.cohorts import cohort_name, harm_term
from highdie.games.blades.moves.crew.standing import current_tier
from highdie.games.blades.moves.crew.treasury import pay_crew_coin
from highdie.games.blades.moves.downtime.activities import Pay, spend_activity
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortHarm, CohortId
from highdie.games.blades.sheets.table import Phase

Activities = Annotated[dict[CharacterId, Count], PERSONAL]


@move(by=owner_of("helper"), occasion=Occasion(per=("cohort",)))
def cohort_recover(play: Play, cohort: CohortId, helper: CharacterId | None = None, pay: Pay | None = None) -> None:
    """Heals a level of harm, once a downtime. A `helper` spends an activity to make it two."""
    sheet, name = play.crew.cohorts[cohort], cohort_name(play, cohort)
    if not sheet.harm:
        raise Refused("unhurt", msg("There is no harm to heal on {name}.", name=name))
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
    play.change("crew", "cohorts", cohort, recovered=True)
    play.tell(msg("The crew rests {name}", name=name), harm_term(play.crew.cohorts[cohort].harm))


def replacement_price(play: Play) -> int:
    return current_tier(play) + play.numbers.cohort_price


@move(by=ANYONE, drafted=True, occasion=Occasion(per=("cohort",)))
def replace_cohort(play: Play, cohort: CohortId, activities: Activities = {}, pay: Pay | None = None) -> None:  # noqa: B006
    """Recruits afresh for a dead cohort. `pay` buys any activity beyond a member's free ones."""
    name = cohort_name(play, cohort)
    if play.crew.cohorts[cohort].harm < CohortHarm.DEAD:
        play.forbid("cohort_lives", msg("Only a dead cohort is replaced, so {name} cannot be.", name=name))
    pay_crew_coin(play, replacement_price(play))
    _share_the_work(play, activities, play.numbers.cohort_activities, pay)
    play.change("crew", "cohorts", cohort, harm=0, armor_used=0)
    play.tell(msg("The crew replaces {name}", name=name))


def may_move_lair(play: Play) -> bool:
    return bool(crew_sheet_bonuses(play).applying(To.MOVABLE_LAIR))


@move(by=ANYONE, drafted=True, aloud=True, occasion=ONCE)
def move_lair(play: Play, lair: Name = "", activities: Activities = {}, pay: Pay | None = None) -> None:  # noqa: B006
    """Hides a lair that has been found somewhere new, for the crew's tier in coin."""
    if not may_move_lair(play):
        play.forbid("lair_not_hidden", msg("Only a hidden lair can be moved and hidden again."))
    if play.crew.lair_lost:
        play.forbid("lair_lost", msg("A lost lair takes a score to win back or replace."))
    pay_crew_coin(play, current_tier(play))
    _share_the_work(play, activities, play.numbers.lair_activities, pay)
    play.change("crew", lair=lair.strip() or play.crew.lair)
    play.tell(msg("The crew moves its lair"), play.crew.lair)


def _share_the_work(play: Play, activities: Mapping[str, int], needed: int, pay: Pay | None) -> None:
    given = sum(activities.values())
    if given > needed:
        raise Refused("too_many_activities", msg("That takes only {needed} downtime activities.", needed=needed))
    if given < needed:
        rule = msg(
            "That takes {needed} downtime activities, and the crew is {n} short.", needed=needed, n=needed - given
        )
        play.forbid("activities_short", rule)
    for character, count in activities.items():
        for _ in range(count):
            play.need_agreement(character)
            spend_activity(play, character, pay)
