"""A roll changes the conditions and the alert, whoever made it."""

from highdie.engine.hooks import after
from highdie.engine.levels import Band, Effect
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.games.blades.moves.last_roll import revise
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.conditions import draw_notice, gain, lose
from highdie.games.code_black.moves.reminders import lapse_reminders, remind
from highdie.games.code_black.sheets import EASING, SHED, SHEDS, STEALTH, Aim, Alert, Approach, Condition, Easing, Shed
from highdie.games.code_black.tracking import alert_in, area_name, holders, is_noticed
from highdie.games.code_black.ventures import Venture, area_for


def draw_attention(
    play: Play,
    venture: Venture,
    level: Alert,
    band: Band,
    roll: ActionRoll | None = None,
    effect: Effect = Effect.STANDARD,
) -> None:
    """Applies a roll that was made at `level`. A cohort that rolls alone leaves no `roll` to withdraw from."""
    tactics, area = venture.tactics, area_for(play, venture)
    start = alert_in(play, area)
    lingering = [each for each in venture.rollers if is_noticed(play, each)]
    STEALTH.at(play).set(just_noticed={})
    for roller in venture.rollers if tactics.expose else ():
        gain(play, roller, Condition.EXPOSED, chosen=True)
    missed = band is Band.BAD or (tactics.aim is Aim.ELIMINATE_HUNTERS and not _eliminates(play, effect, venture.clock))
    achieved = None if missed else tactics.aim
    if achieved in SHEDS:
        _shed(play, venture, SHEDS[achieved], roll)
    elif achieved:
        level = _ease(play, area, start)
    if roll and tactics.aim and tactics.aim not in SHEDS:
        EASING.at(play, roll.id).put(Easing(area=area, start=start, reached=not missed))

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
        due = start is Alert.HUNTED and level is Alert.HUNTED and (slipped or still_noticed)
    if due:
        remind(play, area)


@after(revise)
def reconsider_easing(play: Play, roll: ActionRoll) -> None:
    """Moves the alert when a roll that aimed at it is withdrawn from, or comes to have another effect."""
    easing = STEALTH(play).easings.get(roll.id)
    if easing is None or (easing.area and easing.area not in STEALTH(play).areas):
        return
    hunted = easing.start is Alert.HUNTED
    reached = not roll.withdrawn and (_eliminates(play, roll.effect, roll.clock) if hunted else easing.reached)
    if reached == easing.reached:
        return
    if reached:
        _ease(play, easing.area, easing.start)
    else:
        change_alert(play, easing.area, easing.start)
        play.remark(msg("The hunt goes on") if hunted else msg("The alert does not ease after all"))
    EASING.at(play, roll.id).put(replace(easing, reached=reached))


def _eliminates(play: Play, effect: Effect, clock: str | None) -> bool:
    """Says whether no hunter is left. A secret clock leaves that to the GM, as the odds would tell how full it is."""
    if effect is Effect.ZERO or clock is None or clock not in play.state.clocks:
        return effect is not Effect.ZERO
    hunters = play.state.clocks[clock]
    return not hunters.secret and hunters.filled >= hunters.size


def _ease(play: Play, area: str | None, start: Alert) -> Alert:
    if start is Alert.HUNTED:
        play.remark(msg("The hunters are eliminated"))
    play.remark(msg("The alert eases in {area}", area=area_name(play, area)) if area else msg("The alert eases"))
    return change_alert(play, area, start.shifted(1)).alert


def _shed(play: Play, venture: Venture, condition: Condition, roll: ActionRoll | None) -> None:
    for roller in venture.rollers:
        if roller in holders(play, condition):
            lose(play, roller, condition)
            if roll:
                SHED.at(play, roller).put(Shed(condition=condition, roll=roll.id))


def _go_loud(play: Play, venture: Venture, area: str | None, *, heard: bool) -> None:
    """Makes every roller Noticed, and raises the alarm. Noise is a choice, so nobody can resist it or take it over."""
    for roller in venture.rollers:
        gain(play, roller, Condition.NOTICED, chosen=True)
    if heard and alert_in(play, area) is not Alert.HUNTED:
        change_alert(play, area, Alert.HUNTED)
        play.remark(
            msg("The noise raises the alarm in {area}", area=area_name(play, area))
            if area
            else msg("The noise raises the alarm")
        )
