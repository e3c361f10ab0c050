"""The action roll, and the steps that a group action shares with it."""

from collections.abc import Sequence

from highdie.engine.effect import assessed, ticks_for, with_effect
from highdie.engine.hooks import Condition
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Facts, Line, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Record
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.attempt import Attempt, Stakes
from highdie.games.blades.moves.last_roll import NameThePrice, without_reminder
from highdie.games.blades.moves.roller import (
    EFFECTIVE,
    EXERTED,
    Helper,
    Roller,
    check_assist,
    commit,
    hindrances,
    own_effect,
    pool_lines,
    tell_bargains,
)
from highdie.games.blades.moves.rolling import TO_POSITION, RollInHand, read_effect, roll_dice, with_goal
from highdie.games.blades.moves.setups import check_follow, followed, leave_setup
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, ActionRoll, Benefit
from highdie.games.blades.targets import RollKind, WordedCondition

_FACTS = ("action", "position", "gather")
ACTION_ROLL = RollKind(
    "action",
    msg("Action"),
    facts=_FACTS,
    targets=(*EXERTED, *EFFECTIVE, "ignore_quality", "ignore_scale", "position", "later_resistance", "least_result"),
)
ASSISTING = RollKind("assist", msg("Assisting"), facts=(*_FACTS, "craft"), targets=("free_assist",), thrown=False)
ACTION_CONDITION = Condition("action", ActionId, msg("Actions"))
POSITION_CONDITION = WordedCondition(
    "position", Position, msg("Positions"), words={each: Term("positions", each) for each in reversed(Position)}
)


class Acted(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    position: Position
    effect: Effect
    ticks: int


@move(by=OWNER, drafted=True)
def action(play: Play, attempt: Attempt) -> Acted:
    """Rolls an action, pays for its pushes and help, marks desperate xp and ticks the chosen clock."""
    check_attempt(play, attempt)  # 1 and 2. The player states a goal, and chooses an action.
    position = final_position(play, attempt)  # 3. The GM sets the position.
    level = set_effect(play, attempt)  # 4. The GM sets the effect level.
    rollers = add_bonus_dice(play, attempt, position)  # 5. The player adds bonus dice.
    roll = action_in_hand(attempt, position)  # 6. The player rolls, and the table judges the result.
    dice, result = roll_dice(play, roll, pool_lines(play, rollers[0]), attempt.adjust)
    headline = msg("{name} rolls {action}", name=play.who(attempt.character), action=Term("actions", attempt.action))
    effect = judge_result(play, attempt, rollers, position, level, result.band, headline)
    ticks = ticks_for(play, effect)
    return Acted(dice=dice, highest=result.highest, band=result.band, position=position, effect=effect, ticks=ticks)


@step
def check_attempt(play: Play, attempt: Stakes) -> None:
    """Forbids an assist, a setup or a trade that the roll cannot have."""
    check_assist(attempt.assist, attempt.rolling)
    check_follow(play, attempt)
    if attempt.trade is None:
        return
    rank = set_position(play, attempt).rank + _position_steps(play, attempt)
    if attempt.trade is Benefit.EFFECT and rank < Position.DESPERATE.rank:
        play.forbid("nothing_to_trade", msg("A desperate position cannot be traded for more effect."))
    if attempt.trade is Benefit.POSITION and rank > Position.CONTROLLED.rank:
        play.forbid("nothing_to_trade", msg("No position is better than controlled."))
    if attempt.trade is Benefit.POSITION and total(set_effect(play, attempt)) < 0:
        play.forbid("nothing_to_trade", msg("Zero effect cannot be traded for a better position."))


def final_position(play: Play, attempt: Stakes) -> Position:
    position = set_position(play, attempt)
    moved = attempt.follow or attempt.trade or TO_POSITION.id in play.rules.targeted
    return position.shifted(_position_steps(play, attempt)) if moved else position


@step
def set_position(play: Play, attempt: Stakes) -> Position:
    """Gives the position before a setup or a trade. Dialogs ask too, so it changes nothing."""
    return attempt.position


def set_effect(play: Play, attempt: Stakes) -> list[Line]:
    lines = assessed(attempt.effect, attempt.factors)
    if attempt.follow and followed(play, attempt) is Benefit.EFFECT:
        lines.append(line(msg("{name}'s setup", name=play.who(attempt.follow)), 1))
    if attempt.trade:
        lines.append(line(msg("Traded with position"), _traded(attempt, Benefit.EFFECT)))
    return lines


def add_bonus_dice(play: Play, attempt: Stakes, position: Position) -> list[Roller]:
    """Checks what each roller adds to their dice, and takes its price."""
    rollers = rollers_of(play, attempt, position)
    for roller in rollers:
        commit(play, roller)
    return rollers


def judge_result(
    play: Play,
    attempt: Stakes,
    rollers: Sequence[Roller],
    position: Position,
    level: list[Line],
    band: Band,
    headline: Message,
    cohorts: Sequence[list[Line]] = (),
) -> Effect:
    """Applies a result. A group has the effect of its best-placed member, or of one of its `cohorts`."""
    own = [own_effect(play, roller, attempt.factors) for roller in rollers] + [*cohorts]
    effect = total_effect(play, attempt, level + (own[0] if len(own) == 1 else max(own, key=total)), band)
    _tell(play, attempt, headline, position, band, effect)
    tell_bargains(play, [roller.effort for roller in rollers])
    if position is Position.DESPERATE:
        for roller in rollers:
            dared(play, roller.character, attempt.action)
    blank = ActionRoll(
        id=play.fresh_id("r"),
        action=attempt.action,
        position=position,
        band=band,
        effect=Effect.ZERO,
        goal=attempt.goal,
        clock=attempt.clock,
        rollers=attempt.rolling,
        resistance=staked_dice(play, rollers),
    )
    roll = with_effect(play, blank, effect)
    leave_setup(play, attempt, roll)
    after_roll(play, attempt, roll)
    return effect


def rollers_of(play: Play, attempt: Stakes, position: Position) -> list[Roller]:
    facts = _facts(attempt, position)
    rollers = []
    for character, effort in attempt.rollers.items():
        helper = None
        if attempt.assist and character == attempt.helped:
            helper = Helper(
                attempt.assist, bonuses_for(play, attempt.assist, {**facts, "roll": ASSISTING.id}, effort.use)
            )
        harm = hindrances(play, character, effort.waive) if effort.harm_applies else {}
        bonuses = bonuses_for(play, character, facts, effort.use)
        if TO_POSITION.id in play.rules.targeted:
            bonuses.facts_by_target = {TO_POSITION.id: {**bonuses.facts, "position": set_position(play, attempt)}}
        rollers.append(Roller(character, attempt.action, effort, bonuses, harm, helper))
    return rollers


def action_in_hand(attempt: Stakes, position: Position) -> RollInHand:
    return RollInHand(_facts(attempt, position), attempt.rolling)


@step
def total_effect(play: Play, attempt: Stakes, lines: list[Line], band: Band) -> Effect:
    """Gives the effect of an action, made alone or as a group."""
    return read_effect(play, action_in_hand(attempt, final_position(play, attempt)), lines, band)


@step
def dared(play: Play, character: str, action: str) -> None:
    """Follows each scoundrel's roll from a desperate position."""


@step
def staked_dice(play: Play, rollers: Sequence[Roller]) -> dict[str, tuple[Line, ...]]:
    """Gives, by roller, the dice that they gain or lose against the roll's consequences."""
    return {}


@step
def after_roll(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """The roll stays with each who made it. The GM gets one reminder, however many rolled."""
    for character in roll.rollers:
        SCOUNDREL.at(play, character).set(last_roll=roll, prompts=without_reminder(play, character))
    if roll.band.rank < Band.FULL.rank and not play.state.solo:
        play.ask("characters", attempt.front, prompt=NameThePrice())


@step
def footing(play: Play, position: Position) -> Word:
    """Gives what the log calls a roll's position."""
    return Term("positions", position)


def _position_steps(play: Play, attempt: Stakes) -> int:
    """Gives the steps by which modifiers shift the position. A group has that of its best-placed member."""
    steps = 0
    if attempt.follow or attempt.trade:
        steps = (followed(play, attempt) is Benefit.POSITION) + _traded(attempt, Benefit.POSITION)
    if TO_POSITION.id not in play.rules.targeted:
        return steps
    facts = _facts(attempt, set_position(play, attempt))
    each = (bonuses_for(play, id, facts, effort.use).total(TO_POSITION.id) for id, effort in attempt.rollers.items())
    return steps + max(each, default=0)


def _traded(attempt: Stakes, side: Benefit) -> int:
    return 0 if attempt.trade is None else 1 if attempt.trade is side else -1


def _tell(play: Play, attempt: Stakes, headline: Message, position: Position, band: Band, effect: Effect) -> None:
    play.tell(with_goal(headline, attempt.goal), Term("bands", band))
    play.remark(msg("{position} · {effect} effect", position=footing(play, position), effect=Term("effects", effect)))
    if attempt.gather:
        play.remark(Term("information", effect))


def _facts(attempt: Stakes, position: Position) -> Facts:
    return {"roll": ACTION_ROLL.id, "action": attempt.action, "position": position, "gather": attempt.gather}
