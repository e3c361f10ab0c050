"""The action roll under these rules, made alone or as a group."""

from collections.abc import Callable
from typing import cast

from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line, line, total
from highdie.engine.words import msg
from highdie.games.blades.moves.action import final_position
from highdie.games.blades.moves.attempt import Stakes
from highdie.games.blades.moves.setups import followed
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll, Benefit
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.conditions import draw_notice, gain, lose
from highdie.games.code_black.moves.reminders import lapse_reminders, remind
from highdie.games.code_black.sheets import SHEDS, Aim, Alert, Approach, Condition, Shed, Tactics
from highdie.games.code_black.tracking import alert_in, area_name, holders, is_noticed, tracking
from highdie.games.code_black.ventures import Venture, area_for, bars, effect_lines, seen_coming


def venture_of(attempt: Stakes) -> Venture:
    return Venture(tuple(attempt.rollers), cast(Tactics, attempt), attempt.follow)


def check_attempt(inner: Callable[[Play, Stakes], None], play: Play, attempt: Stakes) -> None:
    inner(play, attempt)
    for bar in bars(play, venture_of(attempt)):
        play.forbid(*bar)


def set_position(inner: Callable[[Play, Stakes], Position], play: Play, attempt: Stakes) -> Position:
    if not tracking(play):
        return inner(play, attempt)
    return alert_in(play, area_for(play, venture_of(attempt))).position


def total_effect(
    inner: Callable[[Play, Stakes, list[Line], Band], Effect],
    play: Play,
    attempt: Stakes,
    lines: list[Line],
    band: Band,
) -> Effect:
    if not tracking(play):
        return inner(play, attempt, lines, band)
    venture = venture_of(attempt)
    effect = inner(play, attempt, lines + effect_lines(play, venture, Alert.of(final_position(play, attempt))), band)
    if not seen_coming(play, venture):
        return effect
    summed = play.doing.breakdowns["effect"]
    play.tally("effect", [*summed, line(msg("Noticed: they see it coming"), -max(0, total(summed)))])
    return Effect.ZERO


def after_roll(
    inner: Callable[[Play, Stakes, ActionRoll], None], play: Play, attempt: Stakes, roll: ActionRoll
) -> None:
    """What the hostiles do comes first, so that the GM is asked about it before any further price."""
    if tracking(play):
        _keep_setups(play, attempt, roll)
        _draw_attention(play, venture_of(attempt), roll)
    inner(play, attempt, roll)


def _keep_setups(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    """Following a setup for position uses it up, and a loud one is remembered as loud."""
    if attempt.follow and followed(play, attempt) is Benefit.POSITION and not _just_set_up(play, attempt.follow, roll):
        play.write(attempt.follow, setup=None)
    if venture_of(attempt).tactics.approach is Approach.LOUD and _just_set_up(play, attempt.lead, roll):
        play.put("score", "loud_setups", attempt.lead, value=roll.id)


def _draw_attention(play: Play, venture: Venture, roll: ActionRoll) -> None:
    tactics, area, level = venture.tactics, area_for(play, venture), Alert.of(roll.position)
    was_hunted = alert_in(play, area) is Alert.HUNTED
    lingering = [each for each in venture.rollers if is_noticed(play, each)]
    play.change("score", just_noticed={})
    for roller in venture.rollers if tactics.expose else ():
        gain(play, roller, Condition.EXPOSED)
    if tactics.aim and roll.band is not Band.BAD:
        level = _achieve(play, venture, tactics.aim, roll)

    shaken_off = tactics.aim is Aim.REMOVE_NOTICED and roll.band is not Band.BAD
    slipped = roll.band.rank < Band.FULL.rank and not shaken_off
    if tactics.approach is Approach.LOUD:
        _go_loud(play, venture, area)
    elif slipped:
        for roller in venture.rollers:
            draw_notice(play, roller, level, roll)

    lapse_reminders(play)
    still_noticed = any(is_noticed(play, each) for each in lingering)
    if alert_in(play, area) is not Alert.HUNTED:
        due = still_noticed
    else:
        due = was_hunted and level is Alert.HUNTED and (slipped or still_noticed)
    if due:
        remind(play, area)


def _achieve(play: Play, venture: Venture, aim: Aim, roll: ActionRoll) -> Alert:
    """Sheds a condition or eases the alert. Gives the level at which a 4 or 5 is then Noticed."""
    if aim is Aim.EASE_ALERT:
        area = area_for(play, venture)
        eased = change_alert(play, area, alert_in(play, area).shifted(1)).alert
        play.remark(msg("The alert eases: {area}", area=area_name(play, area)) if area else msg("The alert eases"))
        return eased
    for roller in venture.rollers:
        if roller in holders(play, SHEDS[aim]):
            lose(play, roller, SHEDS[aim])
            play.put("score", "shed", roller, value=Shed(condition=SHEDS[aim], roll=roll.id))
    return Alert.of(roll.position)


def _go_loud(play: Play, venture: Venture, area: str | None) -> None:
    """Noise is a choice and no consequence, so nobody can resist it or take it over."""
    for roller in venture.rollers:
        gain(play, roller, Condition.NOTICED)
    if alert_in(play, area) is not Alert.HUNTED:
        change_alert(play, area, Alert.HUNTED)
        play.remark(
            msg("The noise raises the alarm: {area}", area=area_name(play, area))
            if area
            else msg("The noise raises the alarm")
        )


def _just_set_up(play: Play, character: str, roll: ActionRoll) -> bool:
    setup = play.sheet(character).setup
    return setup is not None and setup.roll == roll.id
