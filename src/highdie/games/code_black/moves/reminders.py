"""The GM is reminded while someone stays Noticed. A reminder blocks nothing, and lapses by itself."""

from typing import ClassVar

from highdie.engine.schema import Shown
from highdie.engine.state import Prompt
from highdie.engine.words import Message, msg
from highdie.games.blades.play import Play
from highdie.games.code_black.sheets import STEALTH, Alert
from highdie.games.code_black.tracking import alert_in, is_noticed, present


class Reminder(Prompt, frozen=True, kw_only=True, tag="alert_reminder"):
    for_gm: ClassVar[bool] = True
    area: Shown[str | None] = None
    alert: Shown[Alert] = Alert.HIDDEN
    """The level at which it was asked."""


class WorsenAlert(Reminder, frozen=True, kw_only=True, tag="worsen_alert"):
    def question(self) -> Message:
        return msg("Still Noticed. Does the alert worsen?")


class HostilesAttack(Reminder, frozen=True, kw_only=True, tag="hostiles_attack"):
    def question(self) -> Message:
        return msg("The hunters close in. Whom do they attack?")


def remind(play: Play, area: str | None) -> None:
    """Reminds the GM of a worse alert, or of an attack once it is Hunted, unless the area has a reminder already."""
    alert = alert_in(play, area)
    if not reminders(play, area):
        kind = HostilesAttack if alert is Alert.HUNTED else WorsenAlert
        play.ask("score", prompt=kind(area=area, alert=alert))


def reminders(play: Play, area: str | None) -> list[str]:
    return [id for id, each in play.prompts(Reminder, "score").items() if each.area == area]


def lapse_reminders(play: Play) -> None:
    """Drops the reminders of areas where the level has changed, or nobody is Noticed any more."""
    play.close("score", prompts=[id for id, each in play.prompts(Reminder, "score").items() if not _stands(play, each)])


def _stands(play: Play, reminder: Reminder) -> bool:
    area = reminder.area
    if (area and area not in STEALTH(play).areas) or alert_in(play, area) is not reminder.alert:
        return False
    return any(is_noticed(play, each) for each in present(play, area))
