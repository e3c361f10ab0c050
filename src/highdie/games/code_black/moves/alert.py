"""The alert rises and falls, and hostiles attack once they hunt."""

from highdie.engine.errors import Refused, unknown
from highdie.engine.moves import GM, move, step
from highdie.engine.schema import Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.content.scoundrel import AttributeId
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule, consequence, usual_level
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.reminders import lapse_reminders, reminders
from highdie.games.code_black.operatives import called, exists, operatives
from highdie.games.code_black.sheets import AREA, STEALTH, Alert, AreaId, OperativeId
from highdie.games.code_black.tracking import alert_in, area_of, check_tracking, in_sight, told_alert

SEVERE_HARM = usual_level(Alert.HUNTED.position)


class Alerted(Record, frozen=True, kw_only=True):
    alert: Alert


def change_alert(play: Play, area: str | None, alert: Alert) -> Alerted:
    if area:
        AREA.at(play, area).set(alert=alert)
    else:
        STEALTH.at(play).set(alert=alert)
    STEALTH.at(play).set(easings={id: each for id, each in STEALTH(play).easings.items() if each.area != area})
    lapse_reminders(play)
    return Alerted(alert=alert)


@move(by=GM)
def set_alert(play: Play, alert: Alert, area: AreaId | None = None) -> Alerted:
    """Puts an area at any level, because the fiction says so. Without `area` it is the main one."""
    check_tracking(play)
    alerted = change_alert(play, area, alert)
    play.tell(msg("The {gm} sets the alert"), told_alert(play, area))
    return alerted


@move(by=GM)
def worsen_alert(play: Play, area: AreaId | None = None) -> Alerted:
    """Moves an area's alert from Hidden to Suspect, or from Suspect to Hunted."""
    check_tracking(play)
    if alert_in(play, area) is Alert.HUNTED:
        raise Refused("already_hunted", msg("No alert is worse than Hunted."))
    alerted = change_alert(play, area, alert_in(play, area).shifted(-1))
    play.tell(msg("The alert worsens"), told_alert(play, area))
    return alerted


@move(by=GM)
def eliminate_hunters(play: Play, area: AreaId | None = None) -> Alerted:
    """Moves an area from Hunted to Suspect, once its last hunter is dealt with. Conditions stay."""
    check_tracking(play)
    if alert_in(play, area) is not Alert.HUNTED:
        raise Refused("not_hunted", msg("Nobody is hunting the crew there."))
    alerted = change_alert(play, area, Alert.SUSPECT)
    play.tell(msg("The hunters are eliminated"), told_alert(play, area))
    return alerted


@move(by=GM)
def hostiles_attack(
    play: Play,
    character: OperativeId,
    text: Name = "",
    attribute: AttributeId | None = None,
    armor: CharacterId | None = None,
) -> None:
    """Deals severe harm to someone whom the hunters can find.

    A scoundrel may resist it as usual. A cohort takes it at once, less the `armor` of a commander who gives any.
    """
    check_tracking(play)
    if not exists(play, character):
        raise unknown(msg("character or cohort"), character, operatives(play))
    name, area = called(play, character), area_of(play, character)
    if alert_in(play, area) is not Alert.HUNTED:
        play.forbid("not_hunted", msg("Hostiles attack only when the alert is Hunted."))
    if not in_sight(play, character):
        play.forbid("out_of_sight", msg("Hostiles find only the Noticed and the Exposed, not {name}.", name=name))
    strike(play, character, text, attribute, armor)
    play.close("score", prompts=reminders(play, area))
    play.tell(msg("Hostiles attack {name}", name=name), play.frame.outcome)


def attack_kind(play: Play) -> ConsequenceKind:
    """Gives the consequence of an attack: harm, or a complication at a table that plays without harm."""
    return (
        ConsequenceKind.HARM
        if ConsequenceKind.HARM in play.rules.each(ConsequenceRule)
        else ConsequenceKind.COMPLICATION
    )


@step
def strike(play: Play, operative: str, text: str, attribute: str | None, armor: str | None) -> None:
    """Deals the consequence of the hostiles' attack to one operative."""
    consequence(play, operative, attack_kind(play), SEVERE_HARM, text, attribute=attribute)
