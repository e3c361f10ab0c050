"""What a roll does to the conditions and the alert, whoever made it."""

from highdie.engine.levels import Band, Effect
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.conditions import draw_notice, gain, lose
from highdie.games.code_black.moves.reminders import lapse_reminders, remind
from highdie.games.code_black.sheets import SHEDS, Aim, Alert, Approach, Condition, Shed
from highdie.games.code_black.tracking import alert_in, area_name, holders, is_noticed, stealth
from highdie.games.code_black.ventures import Venture, area_for


def draw_attention(
    play: Play,
    venture: Venture,
    level: Alert,
    band: Band,
    roll: ActionRoll | None = None,
    effect: Effect = Effect.STANDARD,
) -> None:
    """`level` is the one that the roll was made at. A cohort that rolls alone leaves no `roll` to withdraw from."""
    tactics, area = venture.tactics, area_for(play, venture)
    was_hunted = alert_in(play, area) is Alert.HUNTED
    lingering = [each for each in venture.rollers if is_noticed(play, each)]
    still_out = tuple(each for each in stealth(play).taken_out if each not in venture.rollers)
    play.change("score", just_noticed={}, taken_out=still_out)
    for roller in venture.rollers if tactics.expose else ():
        gain(play, roller, Condition.EXPOSED, chosen=True)
    achieved = _achieved(tactics.aim, band, effect)
    if achieved:
        level = _achieve(play, venture, achieved, level, roll)

    slipped = band.rank < Band.FULL.rank and achieved is not Aim.REMOVE_NOTICED
    if tactics.approach is Approach.LOUD:
        _go_loud(play, venture, area, heard=achieved is not Aim.ELIMINATE_HUNTERS)
    elif slipped:
        for roller in venture.rollers:
            draw_notice(play, roller, level, roll)

    lapse_reminders(play)
    still_noticed = any(is_noticed(play, each) for each in lingering)
    if alert_in(play, area) is not Alert.HUNTED:
        due = still_noticed and achieved is not Aim.ELIMINATE_HUNTERS
    else:
        due = was_hunted and level is Alert.HUNTED and (slipped or still_noticed)
    if due:
        remind(play, area)


def _achieved(aim: Aim | None, band: Band, effect: Effect) -> Aim | None:
    """Gives the aim if the roll reaches it. An attack with zero effect eliminates nobody."""
    missed = band is Band.BAD or (aim is Aim.ELIMINATE_HUNTERS and effect is Effect.ZERO)
    return None if missed else aim


def _achieve(play: Play, venture: Venture, aim: Aim, level: Alert, roll: ActionRoll | None) -> Alert:
    """Sheds a condition or eases the alert. Gives the level at which a 4 or 5 is then Noticed."""
    if aim not in SHEDS:
        area = area_for(play, venture)
        eased = change_alert(play, area, alert_in(play, area).shifted(1)).alert
        if aim is Aim.ELIMINATE_HUNTERS:
            play.remark(msg("The hunters are eliminated"))
        play.remark(msg("The alert eases in {area}", area=area_name(play, area)) if area else msg("The alert eases"))
        return eased
    for roller in venture.rollers:
        if roller in holders(play, SHEDS[aim]):
            lose(play, roller, SHEDS[aim])
            if roll:
                play.put("score", "shed", roller, value=Shed(condition=SHEDS[aim], roll=roll.id))
    return level


def _go_loud(play: Play, venture: Venture, area: str | None, *, heard: bool) -> None:
    """Noise is a choice and no consequence, so nobody can resist it or take it over."""
    for roller in venture.rollers:
        gain(play, roller, Condition.NOTICED, chosen=True)
    if heard and alert_in(play, area) is not Alert.HUNTED:
        change_alert(play, area, Alert.HUNTED)
        play.remark(
            msg("The noise raises the alarm in {area}", area=area_name(play, area))
            if area
            else msg("The noise raises the alarm")
        )
