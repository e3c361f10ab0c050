"""The action roll, and the steps that a group action shares with it."""

from collections.abc import Sequence

from highdie.engine.effect import assessed, ticks_for, with_effect
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Facts, Line, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Record
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.advancement import earn_xp
from highdie.games.blades.moves.attempt import Attempt, Stakes
from highdie.games.blades.moves.harm import penalties
from highdie.games.blades.moves.last_roll import NameThePrice, lapse_reminder
from highdie.games.blades.moves.roller import (
    Helper,
    Roller,
    check_assist,
    commit,
    effect_lines,
    pool_lines,
    tell_bargains,
)
from highdie.games.blades.moves.setups import check_follow, followed, leave_setup
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll, Benefit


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
    position, rollers = prepare(play, attempt)
    dice, reading = play.roll_pool(pool_lines(play, rollers[0]), attempt.adjust)
    headline = msg("{name} rolls {action}", name=play.who(attempt.character), action=Term("actions", attempt.action))
    effect = resolve(play, attempt, rollers, position, reading.band, headline)
    ticks = ticks_for(play, effect)
    return Acted(dice=dice, highest=reading.highest, band=reading.band, position=position, effect=effect, ticks=ticks)


def prepare(play: Play, attempt: Stakes) -> tuple[Position, list[Roller]]:
    """Everything before the dice: the position, the checks and the prices."""
    check_attempt(play, attempt)
    position = final_position(play, attempt)
    rollers = rollers_of(play, attempt, position)
    for roller in rollers:
        commit(play, roller)
    return position, rollers


def resolve(
    play: Play,
    attempt: Stakes,
    rollers: Sequence[Roller],
    position: Position,
    band: Band,
    headline: Message,
    cohorts: Sequence[list[Line]] = (),
) -> Effect:
    """Everything after the dice. A group has the effect of its best-placed member, or of one of its `cohorts`."""
    own = max([*(effect_lines(roller, attempt.factors) for roller in rollers), *cohorts], key=total)
    effect = total_effect(play, attempt, _set_effect(play, attempt) + own, band)
    _tell(play, attempt, headline, position, band, effect)
    if position is Position.DESPERATE:
        for roller in rollers:
            earn_xp(play, roller.character, play.content.actions[attempt.action].attribute, 1)
    staked = {each.character: tuple(lines) for each in rollers if (lines := each.bonuses.lines(To.LATER_RESISTANCE))}
    blank = ActionRoll(
        id=play.fresh_id("r"),
        action=attempt.action,
        position=position,
        band=band,
        effect=Effect.ZERO,
        goal=attempt.goal,
        clock=attempt.clock,
        rollers=tuple([roller.character for roller in rollers]),
        resistance=staked,
    )
    roll = with_effect(play, blank, effect)
    leave_setup(play, attempt, roll)
    after_roll(play, attempt, roll)
    return effect


def rollers_of(play: Play, attempt: Stakes, position: Position) -> list[Roller]:
    facts: Facts = {"roll": "action", "action": attempt.action, "position": position, "gather": attempt.gather}
    rollers = []
    for character, effort in attempt.rollers.items():
        helper = None
        if attempt.assist and character == attempt.helped:
            helper = Helper(attempt.assist, bonuses_for(play, attempt.assist, {**facts, "roll": "assist"}, effort.use))
        harm = penalties(play, character, effort.waive) if effort.harm_applies else {}
        bonuses = bonuses_for(play, character, facts, effort.use)
        rollers.append(Roller(character, attempt.action, effort, bonuses, harm, helper))
    return rollers


def final_position(play: Play, attempt: Stakes) -> Position:
    return set_position(play, attempt).shifted(_position_steps(play, attempt))


@step
def check_attempt(play: Play, attempt: Stakes) -> None:
    check_assist(attempt.assist, attempt.rollers)
    check_follow(play, attempt)
    if attempt.trade is None:
        return
    rank = set_position(play, attempt).rank + _position_steps(play, attempt)
    if attempt.trade is Benefit.EFFECT and rank < Position.DESPERATE.rank:
        play.forbid("nothing_to_trade", msg("A desperate position cannot be traded for more effect."))
    if attempt.trade is Benefit.POSITION and rank > Position.CONTROLLED.rank:
        play.forbid("nothing_to_trade", msg("No position is better than controlled."))
    if attempt.trade is Benefit.POSITION and total(_set_effect(play, attempt)) < 0:
        play.forbid("nothing_to_trade", msg("Zero effect cannot be traded for a better position."))


@step
def set_position(play: Play, attempt: Stakes) -> Position:
    """The position before a setup or a trade. Dialogs ask too, so it changes nothing."""
    return attempt.position


@step
def total_effect(play: Play, attempt: Stakes, lines: list[Line], band: Band) -> Effect:
    """Every modifier is summed, a critical's among them, and only then clamped. A bad outcome has none."""
    critical = [line(Term("bands", band), 1)] if band is Band.CRITICAL else []
    levels = play.tally("effect", lines + critical)
    return Effect.ZERO if band is Band.BAD else Effect.ZERO.shifted(levels)


@step
def after_roll(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """The roll stays with each who made it. The GM gets one reminder, however many rolled."""
    for character in roll.rollers:
        lapse_reminder(play, character)
        play.write(character, last_roll=roll)
    if roll.band.rank < Band.FULL.rank and not play.state.solo:
        play.ask("characters", attempt.front, prompt=NameThePrice())


@step
def footing(play: Play, position: Position) -> Word:
    """What the log calls a roll's position."""
    return Term("positions", position)


def _position_steps(play: Play, attempt: Stakes) -> int:
    return (followed(play, attempt) is Benefit.POSITION) + _traded(attempt, Benefit.POSITION)


def _traded(attempt: Stakes, side: Benefit) -> int:
    return 0 if attempt.trade is None else 1 if attempt.trade is side else -1


def _set_effect(play: Play, attempt: Stakes) -> list[Line]:
    lines = assessed(attempt.effect, attempt.factors)
    if attempt.follow and followed(play, attempt) is Benefit.EFFECT:
        lines.append(line(msg("{name}'s setup", name=play.who(attempt.follow)), 1))
    if attempt.trade:
        lines.append(line(msg("Traded with position"), _traded(attempt, Benefit.EFFECT)))
    return lines


def _tell(play: Play, attempt: Stakes, headline: Message, position: Position, band: Band, effect: Effect) -> None:
    play.tell(
        msg("{roll}: {goal}", roll=headline, goal=attempt.goal) if attempt.goal else headline, Term("bands", band)
    )
    play.remark(msg("{position} · {effect} effect", position=footing(play, position), effect=Term("effects", effect)))
    if attempt.gather:
        play.remark(Term("information", effect))
    tell_bargains(play, attempt.rollers.values())
