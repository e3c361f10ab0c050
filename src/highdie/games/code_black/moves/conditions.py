"""Operatives gain and lose Noticed and Exposed."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Name, Shown
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll
from highdie.games.code_black.moves.reminders import lapse_reminders
from highdie.games.code_black.operatives import called, is_scoundrel
from highdie.games.code_black.sheets import STEALTH, Alert, Condition, OperativeId
from highdie.games.code_black.tracking import alert_of, check_tracking, holders, is_exposed, is_noticed


class BeingNoticed(Consequence, frozen=True, kw_only=True, tag="noticed"):
    """Asks someone who acted Hidden to answer being Noticed. At any other level there is nothing to decide."""

    alert: Shown[Alert] = Alert.HIDDEN
    """The area's level when it opened, which is worse than Hidden for one who followed a setup."""

    def question(self) -> Message:
        return msg("Noticed: {text}", text=self.text) if self.text else msg("Noticed")


def nearly_noticed(play: Play) -> list[str]:
    """Lists those who will be Noticed unless they resist or withdraw."""
    return [each for each in play.state.characters if play.waiting(each, BeingNoticed)]


NEARLY_NOTICED = derived("score.nearly_noticed")(nearly_noticed)


def gain(play: Play, operative: str, condition: Condition, *, chosen: bool = False) -> None:
    """Gives a condition. One that is `chosen` as part of a roll is warned of, since teammates share the choice."""
    held = holders(play, condition)
    if operative not in held:
        _hold(play, condition, tuple(sorted((*held, operative))))
        words = msg(
            "This leaves {name} {condition}", name=called(play, operative), condition=Term("conditions", condition)
        )
        if chosen:
            play.warn(words, operative)
        else:
            play.remark(words)
    if condition is Condition.NOTICED and is_scoundrel(play, operative):
        play.answer(operative, *play.waiting(operative, BeingNoticed))


def lose(play: Play, operative: str, condition: Condition) -> None:
    held = holders(play, condition)
    if operative not in held:
        return
    _hold(play, condition, tuple(each for each in held if each != operative))
    name, term = called(play, operative), Term("conditions", condition)
    play.remark(msg("{condition} no longer applies to {name}", name=name, condition=term))
    if condition is Condition.NOTICED:
        STEALTH.at(play).set(just_noticed={k: roll for k, roll in STEALTH(play).just_noticed.items() if k != operative})


def draw_notice(play: Play, operative: str, level: Alert, roll: ActionRoll | None = None, text: str = "") -> None:
    """Asks a scoundrel who acted Hidden to answer being Noticed, and makes anyone else Noticed at once."""
    if is_noticed(play, operative):
        return
    if level is Alert.HIDDEN and is_scoundrel(play, operative):
        play.ask("characters", operative, prompt=BeingNoticed(roll=roll, text=text, alert=alert_of(play, operative)))
        play.remark(msg("{name} risks being Noticed", name=play.who(operative)))
    else:
        gain(play, operative, Condition.NOTICED)
        STEALTH.at(play).set(just_noticed=STEALTH(play).just_noticed | {operative: roll.id if roll else ""})


@move(by=GM)
def notice(play: Play, character: OperativeId, text: Name = "") -> None:
    """Has hostiles notice a scoundrel or a cohort without a roll. A scoundrel who is Hidden may resist it."""
    check_tracking(play)
    if is_noticed(play, character):
        raise _already(play, character, Condition.NOTICED)
    draw_notice(play, character, alert_of(play, character), text=text)
    play.tell(msg("Eyes turn toward {name}", name=called(play, character)), text)


@move(by=OWNER)
def expose(play: Play, character: CharacterId) -> None:
    """Leaves cover without a roll, for more effect as long as it lasts."""
    check_tracking(play)
    check_in_play(play, character)
    if is_exposed(play, character):
        raise _already(play, character, Condition.EXPOSED)
    gain(play, character, Condition.EXPOSED)
    play.tell(msg("{name} leaves cover", name=play.who(character)))


@move(by=GM)
def set_condition(play: Play, character: OperativeId, condition: Condition, held: bool = True) -> None:
    """Gives or lifts a condition because the fiction says so. Nobody resists it."""
    check_tracking(play)
    (gain if held else lose)(play, character, condition)
    lapse_reminders(play)
    play.tell(msg("The {gm} rules on the cover of {name}", name=called(play, character)))


def _hold(play: Play, condition: Condition, held: tuple[str, ...]) -> None:
    score = STEALTH.at(play)
    score.set(noticed=held) if condition is Condition.NOTICED else score.set(exposed=held)


def _already(play: Play, operative: str, condition: Condition) -> Refused:
    name, term = called(play, operative), Term("conditions", condition)
    return Refused(f"already_{condition}", msg("{condition} already applies to {name}.", name=name, condition=term))
