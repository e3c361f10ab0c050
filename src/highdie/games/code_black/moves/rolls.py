"""The alert sets an action roll's position, and bears on its effect."""

from collections.abc import Callable

from highdie.engine.data.paths import value_at
from highdie.engine.hooks import after, before, wraps
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import Params
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.moves import action
from highdie.games.blades.moves.attempt import GroupAttempt, Stakes
from highdie.games.blades.moves.setups import followed
from highdie.games.blades.offers import position_is_fixed
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, ActionRoll, Benefit
from highdie.games.code_black.moves.attention import draw_attention
from highdie.games.code_black.operatives import is_scoundrel
from highdie.games.code_black.sheets import STEALTH, TACTICS, Alert, Approach
from highdie.games.code_black.tracking import alert_in, taken_out, tracking
from highdie.games.code_black.ventures import Venture, area_for, bars, effect_lines, seen_coming


def venture_of(attempt: Params) -> Venture:
    """Reads the parameters of an action, a group action or a cohort's roll."""
    if not isinstance(attempt, Stakes):
        cohort, clock = (value_at(attempt, (name,)) for name in ("cohort", "clock"))
        return Venture((cohort,), TACTICS.of(attempt), clock=clock)
    cohorts = attempt.cohorts if isinstance(attempt, GroupAttempt) else ()
    return Venture((*attempt.rollers, *cohorts), TACTICS.of(attempt), attempt.follow, attempt.clock)


@after(action.check_attempt)
def check_attempt(play: Play, attempt: Stakes) -> None:
    embark(play, venture_of(attempt))


@wraps(action.set_position)
def set_position(inner: Callable[[Play, Stakes], Position], play: Play, attempt: Stakes) -> Position:
    if not tracking(play):
        return inner(play, attempt)
    return alert_in(play, area_for(play, venture_of(attempt))).position


@wraps(position_is_fixed)
def fixed_by_the_alert(inner: Callable[[Play], bool], play: Play) -> bool:
    return tracking(play) or inner(play)


@wraps(action.footing)
def footing(inner: Callable[[Play, Position], Word], play: Play, position: Position) -> Word:
    if not tracking(play):
        return inner(play, position)
    return msg("{alert} · {position}", alert=Term("alerts", Alert.of(position)), position=inner(play, position))


@wraps(action.total_effect)
def total_effect(inner: Callable[..., Effect], play: Play, attempt: Stakes, lines: list[Line], band: Band) -> Effect:
    if not tracking(play):
        return inner(play, attempt, lines, band)
    level = Alert.of(action.final_position(play, attempt))
    return stealth_effect(play, venture_of(attempt), level, lambda more: inner(play, attempt, lines + more, band))


@before(action.after_roll)
def after_roll(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """Applies what the hostiles do first, so that the GM is asked about it before any further price."""
    if tracking(play):
        _keep_setups(play, attempt, roll)
        draw_attention(play, venture_of(attempt), Alert.of(roll.position), roll.band, roll, roll.effect)


def embark(play: Play, venture: Venture) -> None:
    """Checks a roll, and brings whoever makes it back into action, until its price takes them out again."""
    for bar in bars(play, venture):
        play.forbid(*bar)
    score = STEALTH(play)
    if tracking(play) and (back := [each for each in venture.rollers if taken_out(play, each)]):
        cohorts = [each for each in back if not is_scoundrel(play, each)]
        still_out = tuple(each for each in score.taken_out if each not in back)
        STEALTH.at(play).set(taken_out=still_out, fighting_on=(*score.fighting_on, *cohorts))


def stealth_effect(play: Play, venture: Venture, level: Alert, summing: Callable[[list[Line]], Effect]) -> Effect:
    """Gives a roll's effect with cover and the alert counted. Being seen coming cancels it, whatever the bonuses."""
    effect = summing(effect_lines(play, venture, level))
    if not seen_coming(play, venture):
        return effect
    summed = play.frame.breakdowns["effect"]
    play.tally("effect", [*summed, line(msg("Noticed: they see it coming"), -max(0, total(summed)))])
    return Effect.ZERO


def _keep_setups(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """Uses up a setup for position that was followed, and records a loud setup as loud."""
    if attempt.follow and followed(play, attempt) is Benefit.POSITION and not _just_set_up(play, attempt.follow, roll):
        SCOUNDREL.at(play, attempt.follow).set(setup=None)
    if venture_of(attempt).tactics.approach is Approach.LOUD and _just_set_up(play, attempt.lead, roll):
        STEALTH.at(play).set(loud_setups=STEALTH(play).loud_setups | {attempt.lead: roll.id})


def _just_set_up(play: Play, character: str, roll: ActionRoll) -> bool:
    setup = play.sheet(character).setup
    return setup is not None and setup.roll == roll.id
