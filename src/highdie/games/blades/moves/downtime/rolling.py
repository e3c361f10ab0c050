"""The roll of a downtime activity, and the coin that improves it."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import Malformed, Refused
from highdie.engine.harm import NEEDS_HELP
from highdie.engine.levels import Band
from highdie.engine.modifiers import Bonuses, Facts, Line, line
from highdie.engine.moves import OWNER, Params, move
from highdie.engine.runtime.drafts import JOINABLE, Offerable
from highdie.engine.schema import Name, Number, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Word, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.content import To
from highdie.games.blades.moves.attempt import Effort, Push
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.crew.treasury import pay_crew_coin
from highdie.games.blades.moves.downtime.activities import Pay, spend_activity
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.harm import penalties
from highdie.games.blades.moves.pushing import pay_for
from highdie.games.blades.moves.roller import Helper, Roller, check_assist, commit, pool_lines, tell_bargains
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity, ActivityRoll


class Undertaking(Params, frozen=True, kw_only=True):
    """What every activity with a roll takes."""

    character: CharacterId
    pay: Pay | None = None
    friend: bool = False
    """A friend or contact helps."""
    use: tuple[Name, ...] = ()
    adjust: Number = 0


class Exertion(Undertaking, frozen=True, kw_only=True):
    """An activity that rolls an action."""

    push: tuple[Push, ...] = ()
    special_armor: bool = False
    assist: Annotated[CharacterId | None, JOINABLE] = None
    bargain: Offerable = ""
    harm_applies: bool = True
    waive: tuple[Number, ...] = ()


def activity_bonuses(play: Play, character: str, facts: Facts, use: Collection[str] = ()) -> Bonuses:
    return bonuses_for(play, character, {name: fact for name, fact in facts.items() if fact is not None}, use)


def activity_helper(play: Play, assist: str | None, facts: Facts, use: Collection[str] = ()) -> Helper | None:
    return Helper(assist, activity_bonuses(play, assist, {**facts, "roll": "assist"}, use)) if assist else None


def undertake(play: Play, doing: Undertaking, facts: Facts) -> Bonuses:
    """Pays for an activity that rolls no action, and gives what bears on it."""
    spend_activity(play, doing.character, doing.pay)
    bonuses = activity_bonuses(play, doing.character, facts, doing.use)
    check_use(play, doing.use, bonuses)
    pay_for(play, doing.character, bonuses)
    return bonuses


def exert(play: Play, doing: Exertion, action: str | None, facts: Facts) -> tuple[list[Line], Bonuses]:
    """Pays for an activity's action roll, and gives its dice. A friend is help enough for level 3 harm."""
    if action is None:
        raise Malformed(msg("Name the action that is rolled."))
    if Push.EFFECT in doing.push:
        raise Refused("no_effect_level", msg("A downtime roll has no effect level to push for. Coin can raise it."))
    check_assist(doing.assist, [doing.character])
    spend_activity(play, doing.character, doing.pay)
    harm = penalties(play, doing.character, doing.waive) if doing.harm_applies else {}
    if doing.friend:
        harm.pop(NEEDS_HELP, None)
    bonuses = activity_bonuses(play, doing.character, {**facts, "action": action}, doing.use)
    effort = Effort(push=doing.push, special_armor=doing.special_armor, bargain=doing.bargain, use=doing.use)
    helper = activity_helper(play, doing.assist, {**facts, "action": action}, doing.use)
    roller = Roller(doing.character, action, effort, bonuses, harm, helper)
    commit(play, roller)
    tell_bargains(play, [effort])
    return pool_lines(play, roller), bonuses


def roll_activity(
    play: Play, doing: Undertaking, activity: Activity, lines: Sequence[Line], bonuses: Bonuses
) -> ActivityRoll:
    """Abilities raise the result as far as a critical."""
    friend = [line(msg("A friend helps"), 1)] if doing.friend else []
    dice, reading = play.roll_pool([*lines, *friend], doing.adjust)
    raised = bonuses.lines(To.RESULT_LEVEL)
    band = reading.band.shifted(play.tally("result_level", raised))
    if band is not reading.band:
        play.remark(msg("Raised by {sources}", sources=tuple(each.source for each in raised)))
    return ActivityRoll(activity=activity, dice=dice, highest=reading.highest, level=band.rank)


def next_level_price(play: Play, roll: ActivityRoll) -> int | None:
    """None once the result can go no higher. A vice clears no more on a critical than on a 6."""
    if roll.level < (Band.FULL if roll.activity is Activity.VICE else Band.CRITICAL).rank:
        return 1
    return {Activity.ASSET: play.numbers.beyond_critical_coin, Activity.CRAFT: 1}.get(roll.activity)


def raise_price(play: Play, character: str) -> int | None:
    """None where paying could gain nothing."""
    sheet = play.sheet(character)
    roll = sheet.downtime.last
    if roll is None:
        return None
    clock = play.state.clocks.get(roll.clock or "")
    to_gain = {Activity.VICE: sheet.stress, Activity.RECOVER: sheet.harm, Activity.REDUCE_HEAT: play.crew.heat}
    finished = clock and not clock.secret and clock.filled >= clock.size
    return next_level_price(play, roll) if to_gain.get(roll.activity, True) and not finished else None


@move(by=OWNER, aloud=True)
def improve_result(
    play: Play, character: CharacterId, coin: Annotated[int, Meta(ge=1, le=100)] = 1, from_crew: bool = False
) -> Done:
    """Pays coin, the scoundrel's or the crew's, to raise their last activity's result."""
    roll, name = play.sheet(character).downtime.last, play.who(character)
    if roll is None:
        raise Refused("no_roll", msg("{name} has no downtime roll to improve.", name=name))
    if from_crew:
        pay_crew_coin(play, coin)
    else:
        pay_coin(play, character, coin)
    left = coin
    while left:
        price = next_level_price(play, roll)
        if price is None:
            raise Refused("result_at_best", _too_much(coin - left))
        if price > left:
            text = msg("The next level costs {price} coin, which is {missing} more.", price=price, missing=price - left)
            raise Refused("cannot_pay", text)
        roll, left = replace(roll, level=roll.level + 1), left - price
    return settle(play, character, roll, msg("{name} pays {coin} coin for a better result", name=name, coin=coin))


def _too_much(enough: int) -> Message:
    if enough:
        return msg("{coin} coin makes that result as good as it can be.", coin=enough)
    return msg("That result is already as good as it can be.")


def with_goal(headline: Word, goal: Word) -> Word:
    return msg("{roll}: {goal}", roll=headline, goal=goal) if goal else headline
