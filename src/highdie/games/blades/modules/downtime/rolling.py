"""Pays for a downtime activity and rolls its dice."""

from collections.abc import Collection, Sequence
from typing import Annotated

from highdie.engine.bargains import Price
from highdie.engine.errors import Malformed, Refused, unknown
from highdie.engine.harm import NEEDS_HELP
from highdie.engine.modifiers import Bonuses, Facts, Line, line
from highdie.engine.moves import Params, step
from highdie.engine.runtime.drafts import JOINABLE, Offerable
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.modules.downtime.activities import PayId, spend_activity
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.moves.action import ASSISTING
from highdie.games.blades.moves.attempt import Effort, Push
from highdie.games.blades.moves.prices import pay_for
from highdie.games.blades.moves.roller import (
    Helper,
    Roller,
    check_assist,
    commit,
    hindrances,
    pool_lines,
    tell_bargains,
)
from highdie.games.blades.moves.rolling import RollInHand, roll_dice
from highdie.games.blades.offers import RollOffers, roll_offers
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId
from highdie.games.blades.targets import ON_A_ROLL, Target

TO_RESULT_LEVEL = Target(
    "result_level",
    msg("A better result in downtime"),
    msg("Raises the result of an activity by so many levels."),
    ON_A_ROLL,
    amount=1,
    reads=("roll",),
    when={"roll": ["project"]},
    gives=msg("{n} result level"),
)


class ActivityParams(Params, frozen=True, kw_only=True):
    """Holds the parameters that every activity with a roll takes."""

    character: CharacterId
    pay: PayId | None = None
    friend: bool = False
    """A friend or contact helps."""
    use: tuple[Name, ...] = ()
    adjust: Number = 0


class ActivityActionParams(ActivityParams, frozen=True, kw_only=True):
    """Holds the parameters of an activity that rolls an action."""

    push: tuple[Push, ...] = ()
    special_armor: bool = False
    assist: Annotated[CharacterId | None, JOINABLE] = None
    bargain: Offerable = ""
    bargain_price: Price | None = None
    harm_applies: bool = True
    waive: tuple[Number, ...] = ()


def activity_bonuses(play: Play, character: str, facts: Facts, use: Collection[str] = ()) -> Bonuses:
    return bonuses_for(play, character, {name: fact for name, fact in facts.items() if fact is not None}, use)


def activity_helper(play: Play, assist: str | None, facts: Facts, use: Collection[str] = ()) -> Helper | None:
    return Helper(assist, activity_bonuses(play, assist, {**facts, "roll": ASSISTING.id}, use)) if assist else None


def undertake(play: Play, doing: ActivityParams, facts: Facts) -> Bonuses:
    """Pays for an activity that rolls no action, and gives the modifiers on its roll."""
    spend_activity(play, doing.character, doing.pay)
    bonuses = activity_bonuses(play, doing.character, facts, doing.use)
    check_use(play, doing.use, bonuses)
    pay_for(play, doing.character, bonuses)
    return bonuses


def exert(play: Play, doing: ActivityActionParams, action: str | None, facts: Facts) -> tuple[list[Line], Bonuses]:
    """Pays for an activity's action roll, and gives its dice. A friend is help enough for level 3 harm."""
    if action is None:
        raise Malformed(msg("Name the action that is rolled."))
    if Push.EFFECT in doing.push:
        raise Refused("no_effect_level", msg("A downtime roll has no effect level to push for. Coin can raise it."))
    check_assist(doing.assist, [doing.character])
    spend_activity(play, doing.character, doing.pay)
    harm = hindrances(play, doing.character, doing.waive) if doing.harm_applies else {}
    if doing.friend:
        harm.pop(NEEDS_HELP, None)
    bonuses = activity_bonuses(play, doing.character, {**facts, "action": action}, doing.use)
    effort = Effort(
        push=doing.push,
        special_armor=doing.special_armor,
        bargain=doing.bargain,
        bargain_price=doing.bargain_price,
        use=doing.use,
    )
    helper = activity_helper(play, doing.assist, {**facts, "action": action}, doing.use)
    roller = Roller(doing.character, action, effort, bonuses, harm, helper)
    commit(play, roller)
    tell_bargains(play, [effort])
    return pool_lines(play, roller), bonuses


@step
def roll_activity(
    play: Play, doing: ActivityParams, activity: str, lines: Sequence[Line], bonuses: Bonuses
) -> ActivityRoll:
    """Rolls an activity. Abilities raise the result as far as a critical."""
    friend = [line(msg("A friend helps"), 1)] if doing.friend else []
    in_hand = RollInHand({**bonuses.facts, "roll": activity}, (doing.character,))
    dice, reading = roll_dice(play, in_hand, [*lines, *friend], doing.adjust)
    raised = bonuses.lines(TO_RESULT_LEVEL.id)
    band = reading.band.shifted(play.tally("result_level", raised))
    if band is not reading.band:
        play.remark(msg("Raised by {sources}", sources=tuple(each.source for each in raised)))
    return ActivityRoll(activity=activity, dice=dice, highest=reading.highest, level=band.rank)


def activity_offers(play: Play, character: str, facts: Facts, assist: str | None = None) -> RollOffers:
    bonuses, helper = activity_bonuses(play, character, facts), activity_helper(play, assist, facts)
    return roll_offers(play, Roller(character, "", Effort(), bonuses, hindrances(play, character), helper), {})


@step
def cohort_works(play: Play, doing: ActivityParams, cohort: str, facts: Facts) -> tuple[list[Line], Bonuses]:
    """Sends a cohort to do an activity, and gives its dice and the modifiers on its roll."""
    raise unknown(msg("cohort"), cohort, ())


class ActionOrCohortParams(ActivityActionParams, frozen=True, kw_only=True):
    """Holds the parameters of an activity that rolls a scoundrel's action, or that a cohort is sent to do."""

    action: ActionId | None = None
    cohort: CohortId | None = None


def roll_action_or_cohort(play: Play, work: ActionOrCohortParams, facts: Facts) -> ActivityRoll:
    """Pays for a scoundrel's or a cohort's activity, and makes the kind of roll that its facts name."""
    lines, bonuses = (
        cohort_works(play, work, work.cohort, facts) if work.cohort else exert(play, work, work.action, facts)
    )
    return roll_activity(play, work, str(facts["roll"]), lines, bonuses)


@step
def worker(play: Play, character: str, cohort: str | None) -> Word:
    """Names whoever does an activity."""
    return play.who(character)


@step
def base_quality_lines(play: Play, character: str | None) -> list[Line]:
    """Gives the lines of the usual quality of what a scoundrel acquires or crafts. A cohort passes None."""
    return []
