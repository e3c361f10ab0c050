"""A scoundrel answers being Noticed by accepting it, withdrawing, or taking a teammate's protection."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.hooks import wraps
from highdie.engine.schema import replace
from highdie.engine.words import Message, msg
from highdie.games.blades.moves import consequences, last_roll, protection
from highdie.games.blades.moves.consequences import Consequence, ConsequenceKind, pick, rewrite
from highdie.games.blades.moves.last_roll import Revised, last_roll_of
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.protection import Protected
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.conditions import BeingNoticed, draw_notice, gain, lose
from highdie.games.code_black.moves.reminders import lapse_reminders
from highdie.games.code_black.operatives import called, is_scoundrel
from highdie.games.code_black.sheets import SHED, SHIELDING, STEALTH, Alert, Condition
from highdie.games.code_black.tracking import (
    alert_of,
    area_of,
    is_exposed,
    is_noticed,
    taken_out,
    told_alert,
    tracking,
)


@wraps(consequences.suffer)
def suffer(inner: Callable[[Play, str, Consequence], None], play: Play, character: str, faced: Consequence) -> None:
    """Applies being Noticed, and turns a worse position into a worse alert for everyone in the area."""
    if isinstance(faced, BeingNoticed):
        gain(play, character, Condition.NOTICED)
    elif faced.kind is ConsequenceKind.WORSE_POSITION and tracking(play):
        area = area_of(play, character)
        change_alert(play, area, alert_of(play, character).shifted(-faced.level))
        play.remark(told_alert(play, area))
    else:
        inner(play, character, faced)


def why_unavoidable(play: Play, character: str, faced: BeingNoticed) -> Message | None:
    if is_exposed(play, character):
        return msg("{name} is Exposed, and cannot resist being Noticed.", name=play.who(character))
    if alert_of(play, character).rank < faced.alert.rank:
        return msg("The alert has worsened, so it is too late to resist being Noticed.")
    return None


@wraps(protection.protect)
def protect(
    inner: Callable[..., Protected],
    play: Play,
    character: str,
    teammate: str,
    prompt: str | None = None,
    special_armor: bool = False,
    avoid: bool | None = None,
) -> Protected:
    """Takes over an open consequence, or with `noticed` being Noticed. Special armor works from afar."""
    if tracking(play) and taken_out(play, character) and not special_armor:
        play.forbid("taken_out", msg("{name} is out of action, and can shield nobody.", name=play.who(character)))
    shielding, scoundrel = SHIELDING(play), is_scoundrel(play, teammate)
    if scoundrel and shielding.noticed and not prompt:
        prompt = next(iter(play.waiting(teammate, BeingNoticed)), None)
    faced = faced_by(play, teammate, prompt) if scoundrel and (prompt or not shielding.noticed) else None
    landed = shielding.noticed or not scoundrel or (teammate in STEALTH(play).just_noticed and not special_armor)
    if faced is None and landed and teammate != character:
        return _stand_in(play, character, teammate, special_armor)
    if special_armor:
        check_avoidable(play, teammate, faced)
    elif isinstance(faced, BeingNoticed):
        _check_can_shield(play, character, teammate)
    return inner(play, character=character, teammate=teammate, prompt=prompt, special_armor=special_armor, avoid=avoid)


@wraps(protection.take_over)
def take_over(
    inner: Callable[..., Protected], play: Play, character: str, teammate: str, prompt: str | None
) -> Protected:
    """Makes a protector Noticed at once, unless they are Hidden themselves and so can answer it."""
    faced = faced_by(play, teammate, prompt)
    taken = inner(play, character, teammate, prompt)
    if isinstance(faced, BeingNoticed) and (
        is_noticed(play, character) or alert_of(play, character) is not Alert.HIDDEN
    ):
        gain(play, character, Condition.NOTICED)
        return Protected()
    return taken


@wraps(last_roll.withdraw)
def withdraw(inner: Callable[[Play, str], Revised], play: Play, character: str) -> Revised:
    """Gives back the conditions that the abandoned roll shed, and spares a cohort that rolled along."""
    revised = inner(play, character)
    roll, score = last_roll_of(play, character), STEALTH(play)
    for operative, roll_id in score.just_noticed.items():
        if roll_id == roll.id:
            lose(play, operative, Condition.NOTICED)
    for operative, shed in score.shed.items():
        if shed.roll == roll.id:
            SHED.at(play, operative).drop()
            gain(play, operative, shed.condition)
    lapse_reminders(play)
    return revised


def _stand_in(play: Play, character: str, teammate: str, special_armor: bool) -> Protected:
    """Takes over a Noticed condition that a teammate already has."""
    check_in_play(play, character)
    name = called(play, teammate)
    if not is_noticed(play, teammate):
        raise Refused("no_consequence", msg("Nobody has noticed {name}.", name=name))
    if special_armor:
        raise Refused("already_noticed", msg("Hostiles have noticed {name}, so it is too late to resist.", name=name))
    if teammate not in STEALTH(play).just_noticed:
        play.forbid("too_late", msg("It is too late to be Noticed in place of {name}.", name=name))
    _check_can_shield(play, character, teammate)
    lose(play, teammate, Condition.NOTICED)
    before = play.waiting(character, BeingNoticed)
    draw_notice(play, character, alert_of(play, character))
    play.tell(msg("{name} protects {teammate}", name=play.who(character), teammate=name))
    opened = next((id for id in play.waiting(character, BeingNoticed) if id not in before), None)
    if opened:
        rewrite(play, character, opened, replace(play.waiting(character, BeingNoticed)[opened], protecting=True))
    lapse_reminders(play)
    return Protected(prompt=opened, level=1 if opened else None)


def faced_by(play: Play, character: str, prompt: str | None) -> Consequence | None:
    id = pick(play, character, prompt)
    return play.waiting(character, Consequence)[id] if id else None


def check_avoidable(play: Play, character: str, faced: Consequence | None) -> None:
    if isinstance(faced, BeingNoticed) and (why := why_unavoidable(play, character, faced)):
        play.forbid("cannot_resist_noticed", why)


def _check_can_shield(play: Play, character: str, teammate: str) -> None:
    """Forbids drawing the hostiles' eyes from another area, or with no cover left to lose."""
    if area_of(play, character) != area_of(play, teammate):
        play.forbid("split_up", msg("Nobody can stand in for {name} from another area.", name=called(play, teammate)))
    if character != teammate and (is_noticed(play, character) or play.waiting(character, BeingNoticed)):
        rule = msg("{name} has drawn attention already, and cannot in another's place.", name=play.who(character))
        play.forbid("already_noticed", rule)
