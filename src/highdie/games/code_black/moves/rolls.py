"""The action roll under these rules, made alone, as a group or by a cohort."""

from collections.abc import Callable

from highdie.engine.data.paths import value_at
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import Params
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.moves.action import final_position
from highdie.games.blades.moves.attempt import GroupAttempt, Stakes
from highdie.games.blades.moves.crew.cohorts import CohortRolled, check_hand
from highdie.games.blades.moves.setups import followed
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll, Benefit
from highdie.games.code_black.moves.attention import draw_attention
from highdie.games.code_black.operatives import is_scoundrel
from highdie.games.code_black.sheets import STEALTH, TACTICS, Alert, Approach
from highdie.games.code_black.tracking import alert_in, alert_of, taken_out, tracking
from highdie.games.code_black.ventures import Venture, area_for, bars, effect_lines, seen_coming


def venture_of(attempt: Params) -> Venture:
    """Reads the parameters of an action, a group action or a cohort's roll."""
    if not isinstance(attempt, Stakes):
        cohort, clock = (value_at(attempt, (name,)) for name in ("cohort", "clock"))
        return Venture((cohort,), TACTICS.of(attempt), clock=clock)
    cohorts = attempt.cohorts if isinstance(attempt, GroupAttempt) else ()
    return Venture((*attempt.rollers, *cohorts), TACTICS.of(attempt), attempt.follow, attempt.clock)


def check_attempt(inner: Callable[[Play, Stakes], None], play: Play, attempt: Stakes) -> None:
    inner(play, attempt)
    _embark(play, venture_of(attempt))


def set_position(inner: Callable[[Play, Stakes], Position], play: Play, attempt: Stakes) -> Position:
    if not tracking(play):
        return inner(play, attempt)
    return alert_in(play, area_for(play, venture_of(attempt))).position


def footing(inner: Callable[[Play, Position], Word], play: Play, position: Position) -> Word:
    if not tracking(play):
        return inner(play, position)
    return msg("{alert} · {position}", alert=Term("alerts", Alert.of(position)), position=inner(play, position))


def total_effect(
    inner: Callable[[Play, Stakes, list[Line], Band], Effect],
    play: Play,
    attempt: Stakes,
    lines: list[Line],
    band: Band,
) -> Effect:
    if not tracking(play):
        return inner(play, attempt, lines, band)
    level = Alert.of(final_position(play, attempt))
    return _effect(play, venture_of(attempt), level, lambda more: inner(play, attempt, lines + more, band))


def after_roll(
    inner: Callable[[Play, Stakes, ActionRoll], None], play: Play, attempt: Stakes, roll: ActionRoll
) -> None:
    """What the hostiles do comes first, so that the GM is asked about it before any further price."""
    if tracking(play):
        _keep_setups(play, attempt, roll)
        draw_attention(play, venture_of(attempt), Alert.of(roll.position), roll.band, roll, roll.effect)
    inner(play, attempt, roll)


def cohort_roll(inner: Callable[..., CohortRolled], play: Play, cohort: str, **params: object) -> CohortRolled:
    venture = venture_of(play.params)
    _embark(play, venture)
    if not tracking(play):
        return inner(play, cohort=cohort, **params)
    check_hand(play, cohort)
    level = alert_of(play, cohort)
    rolled = inner(play, cohort=cohort, **params)
    draw_attention(play, venture, level, rolled.band, effect=rolled.effect)
    return rolled


def cohort_effect(
    inner: Callable[[Play, str, list[Line], Band], Effect], play: Play, cohort: str, lines: list[Line], band: Band
) -> Effect:
    if not tracking(play):
        return inner(play, cohort, lines, band)
    return _effect(
        play, venture_of(play.params), alert_of(play, cohort), lambda more: inner(play, cohort, lines + more, band)
    )


def _embark(play: Play, venture: Venture) -> None:
    """Checks a roll, and brings whoever makes it back into action, until its price takes them out again."""
    for bar in bars(play, venture):
        play.forbid(*bar)
    score = STEALTH(play)
    if tracking(play) and (back := [each for each in venture.rollers if taken_out(play, each)]):
        cohorts = [each for each in back if not is_scoundrel(play, each)]
        still_out = tuple(each for each in score.taken_out if each not in back)
        STEALTH.at(play).set(taken_out=still_out, fighting_on=(*score.fighting_on, *cohorts))


def _effect(play: Play, venture: Venture, level: Alert, summing: Callable[[list[Line]], Effect]) -> Effect:
    """Being seen coming outweighs every bonus, so its line cancels whatever the others came to."""
    effect = summing(effect_lines(play, venture, level))
    if not seen_coming(play, venture):
        return effect
    summed = play.frame.breakdowns["effect"]
    play.tally("effect", [*summed, line(msg("Noticed: they see it coming"), -max(0, total(summed)))])
    return Effect.ZERO


def _keep_setups(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """Following a setup for position uses it up, and a loud one is remembered as loud."""
    if attempt.follow and followed(play, attempt) is Benefit.POSITION and not _just_set_up(play, attempt.follow, roll):
        play.write(attempt.follow, setup=None)
    if venture_of(attempt).tactics.approach is Approach.LOUD and _just_set_up(play, attempt.lead, roll):
        STEALTH.at(play).set(loud_setups=STEALTH(play).loud_setups | {attempt.lead: roll.id})


def _just_set_up(play: Play, character: str, roll: ActionRoll) -> bool:
    setup = play.sheet(character).setup
    return setup is not None and setup.roll == roll.id
