"""The members share downtime work such as moving the lair, and the crew gains some rep as downtime ends."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from highdie.engine.entries import standing
from highdie.engine.errors import Refused
from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import before
from highdie.engine.mechanics.triggers import count_as_run
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.runtime.drafts import PERSONAL
from highdie.engine.schema import Count, Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.downtime.activities import PayId, spend_activity
from highdie.games.blades.modules.downtime.phase import end_downtime
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target


class LairNumbers(Record, frozen=True, kw_only=True):
    lair_activities: Count


LAIR_NUMBERS = AddedNumbers(LairNumbers)
TO_MOVABLE_LAIR = Target("movable_lair", msg("The lair can move"), msg("Lets the crew move its lair."), FOR_THE_CREW)
Activities = Annotated[dict[CharacterId, Count], PERSONAL]


def may_move_lair(play: Play) -> bool:
    return bool(crew_sheet_bonuses(play).applying(TO_MOVABLE_LAIR.id))


@move(by=ANYONE, drafted=True, aloud=True, occasion=ONCE)
def move_lair(play: Play, lair: Name = "", activities: Activities = {}, pay: PayId | None = None) -> None:  # noqa: B006
    """Hides a lair that has been found somewhere new, for the crew's tier in coin."""
    if not may_move_lair(play):
        play.forbid("lair_not_hidden", msg("Only a hidden lair can be moved and hidden again."))
    if CREW(play).lair_lost:
        play.forbid("lair_lost", msg("A lost lair takes a score to win back or replace."))
    pay_crew_coin(play, current_tier(play))
    share_the_work(play, activities, LAIR_NUMBERS(play).lair_activities, pay)
    CREW.at(play).set(lair=lair.strip() or CREW(play).lair)
    play.tell(msg("The crew moves its lair"), CREW(play).lair)


def share_the_work(play: Play, activities: Mapping[str, int], needed: int, pay: PayId | None) -> None:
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


@before(end_downtime)
def _pay_rep_once(play: Play) -> None:
    """Skips the triggers whose rep was paid as this downtime began, as in a table that the first release stored."""
    for source in _paid_as_it_began(play):
        count_as_run(play, source, lambda trigger: any(each.add == "crew.rep" for each in trigger.do))


def _paid_as_it_began(play: Play) -> Iterator[Term]:
    made = (entry for entry, stands in standing(play.log()) if stands and entry.move != "undo")
    began = next((each for each in made if any(change.path == ("phase",) for change in each.full.changes)), None)
    for deed in began.full.deeds if began else ():
        if deed.move in ("begin_downtime", "set_phase"):
            yield from (each.source for each in deed.breakdowns.get("rep", ()) if isinstance(each.source, Term))
