"""What a roll does to the conditions and the alert, whoever made it."""

from highdie.engine.levels import Band
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.conditions import draw_notice, gain, lose
from highdie.games.code_black.moves.reminders import lapse_reminders, remind
from highdie.games.code_black.sheets import SHEDS, Aim, Alert, Approach, Condition, Shed
from highdie.games.code_black.tracking import alert_in, area_name, holders, is_noticed
from highdie.games.code_black.ventures import Venture, area_for


def draw_attention(play: Play, venture: Venture, level: Alert, band: Band, roll: ActionRoll | None = None) -> None:
    """`level` is the one that the roll was made at. A cohort that rolls alone leaves no `roll` to withdraw from."""
    tactics, area = venture.tactics, area_for(play, venture)
    was_hunted = alert_in(play, area) is Alert.HUNTED
    lingering = [each for each in venture.rollers if is_noticed(play, each)]
    play.change("score", just_noticed={})
    for roller in venture.rollers if tactics.expose else ():
        gain(play, roller, Condition.EXPOSED)
    if tactics.aim and band is not Band.BAD:
        level = _achieve(play, venture, tactics.aim, level, roll)

    shaken_off = tactics.aim is Aim.REMOVE_NOTICED and band is not Band.BAD
    slipped = band.rank < Band.FULL.rank and not shaken_off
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


def _achieve(play: Play, venture: Venture, aim: Aim, level: Alert, roll: ActionRoll | None) -> Alert:
    """Sheds a condition or eases the alert. Gives the level at which a 4 or 5 is then Noticed."""
    if aim is Aim.EASE_ALERT:
        area = area_for(play, venture)
        eased = change_alert(play, area, alert_in(play, area).shifted(1)).alert
        play.remark(msg("The alert eases: {area}", area=area_name(play, area)) if area else msg("The alert eases"))
        return eased
    for roller in venture.rollers:
        if roller in holders(play, SHEDS[aim]):
            lose(play, roller, SHEDS[aim])
            if roll:
                play.put("score", "shed", roller, value=Shed(condition=SHEDS[aim], roll=roll.id))
    return level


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
