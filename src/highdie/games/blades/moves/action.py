"""The action roll."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.drafts import JOINABLE, Offerable
from highdie.engine.effect import ticks_for, with_effect
from highdie.engine.errors import Refused
from highdie.engine.harm import LESS_DICE, LESS_EFFECT, NEEDS_HELP
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.moves import OWNER, Params, move, step
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import ActionId, To
from highdie.games.blades.moves.advancement import earn_xp
from highdie.games.blades.moves.harm import penalties
from highdie.games.blades.moves.last_roll import NameThePrice, lapse_reminder
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.stress import check_in_play, take_stress
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll


class Push(StrEnum):
    DIE = "die"
    EFFECT = "effect"
    ACT = "act"


class Factor(StrEnum):
    POTENCY = "potency"
    QUALITY = "quality"
    SCALE = "scale"


class Attempt(Params, frozen=True, kw_only=True):
    character: CharacterId
    action: ActionId
    position: Position = Position.RISKY
    effect: Effect = Effect.STANDARD
    factors: dict[Factor, Number] = {}
    """Levels of effect gained or lost to each factor."""
    push: tuple[Push, ...] = ()
    bargain: Offerable = ""
    assist: Annotated[CharacterId | None, JOINABLE] = None
    harm_applies: bool = True
    waive: tuple[Number, ...] = ()
    """The levels of harm that do not bear on this roll."""
    use: tuple[Name, ...] = ()
    adjust: Number = 0
    goal: Name = ""
    clock: ClockId | None = None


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
    character = attempt.character
    position = set_position(play, attempt)
    facts = {"roll": "action", "action": attempt.action, "position": position}
    bonuses = bonuses_for(play, character, facts, attempt.use)
    harm = penalties(play, character, attempt.waive) if attempt.harm_applies else {}
    _check_rules(play, attempt, harm)

    dice, reading = play.roll_pool(_pool(play, attempt, bonuses, harm), attempt.adjust)
    effect = total_effect(play, attempt, _effect_lines(attempt, bonuses, harm), reading.band)

    take_stress(play, character, len(set(attempt.push)) * play.numbers.push_stress)
    if attempt.assist:
        take_stress(play, attempt.assist, play.numbers.assist_stress)
    if position is Position.DESPERATE:
        earn_xp(play, character, play.content.actions[attempt.action].attribute, 1)
    roll = ActionRoll(
        id=play.fresh_id("r"),
        action=attempt.action,
        position=position,
        band=reading.band,
        effect=Effect.ZERO,
        goal=attempt.goal,
        clock=attempt.clock,
    )
    after_roll(play, attempt, with_effect(play, roll, effect))
    _tell(play, attempt, position, reading.band, effect)
    ticks = ticks_for(play, effect)
    return Acted(dice=dice, highest=reading.highest, band=reading.band, position=position, effect=effect, ticks=ticks)


@step
def set_position(play: Play, attempt: Attempt) -> Position:
    return attempt.position


@step
def total_effect(play: Play, attempt: Attempt, lines: list[Line], band: Band) -> Effect:
    """Every modifier is summed, a critical's among them, and only then clamped. A bad outcome has none."""
    critical = [line(Term("bands", band), 1)] if band is Band.CRITICAL else []
    levels = play.tally("effect", lines + critical)
    return Effect.ZERO if band is Band.BAD else Effect.ZERO.shifted(levels)


@step
def after_roll(play: Play, attempt: Attempt, roll: ActionRoll) -> None:
    lapse_reminder(play, attempt.character)
    play.write(attempt.character, last_roll=roll)
    if roll.band.rank < Band.FULL.rank:
        play.ask("characters", attempt.character, prompt=NameThePrice())


def _check_rules(play: Play, attempt: Attempt, harm: dict[int, Word]) -> None:
    check_in_play(play, attempt.character)
    if attempt.assist == attempt.character:
        raise Refused("assists_self", msg("Nobody can assist their own roll."))
    if Push.DIE in attempt.push and attempt.bargain:
        play.forbid("push_and_bargain", msg("You can take a die from pushing or from a bargain, not from both."))
    if NEEDS_HELP in harm and Push.ACT not in attempt.push and not attempt.assist:
        play.forbid("needs_help", msg("With level 3 harm you need a teammate's help, or a push, to act at all."))
    if attempt.assist:
        check_in_play(play, attempt.assist)
        play.need_agreement(attempt.assist)


def _pool(play: Play, attempt: Attempt, bonuses: Bonuses, harm: dict[int, Word]) -> list[Line]:
    lines = [line(Term("actions", attempt.action), action_rating(play, attempt.character, attempt.action))]
    if Push.DIE in attempt.push:
        lines.append(line(msg("Push"), 1))
    if attempt.bargain:
        lines.append(line(msg("Devil's bargain"), 1))
    if attempt.assist:
        lines.append(line(msg("{name} assists", name=play.who(attempt.assist)), 1))
    lines += bonuses.lines(To.DICE)
    if LESS_DICE in harm:
        lines.append(line(harm[LESS_DICE], -1))
    return lines


def _effect_lines(attempt: Attempt, bonuses: Bonuses, harm: dict[int, Word]) -> list[Line]:
    lines = [line(Term("effects", attempt.effect), attempt.effect.rank)]
    lines += [line(Term("factors", factor), amount) for factor, amount in attempt.factors.items() if amount]
    if Push.EFFECT in attempt.push:
        lines.append(line(msg("Push"), 1))
    lines += bonuses.lines(To.EFFECT)
    if LESS_EFFECT in harm:
        lines.append(line(harm[LESS_EFFECT], -1))
    return lines


def _tell(play: Play, attempt: Attempt, position: Position, band: Band, effect: Effect) -> None:
    name, action = play.who(attempt.character), Term("actions", attempt.action)
    if attempt.goal:
        headline = msg("{name} rolls {action}: {goal}", name=name, action=action, goal=attempt.goal)
    else:
        headline = msg("{name} rolls {action}", name=name, action=action)
    play.tell(headline, Term("bands", band))
    play.remark(
        msg("{position} · {effect} effect", position=Term("positions", position), effect=Term("effects", effect))
    )
    if attempt.bargain:
        play.remark(msg("Devil's bargain: {text}", text=attempt.bargain))
