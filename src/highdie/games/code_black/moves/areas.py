"""A crew that splits up has an alert level for each area."""

from highdie.engine import limits
from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused
from highdie.engine.moves import GM, move
from highdie.engine.play import id_taken
from highdie.engine.schema import Id, Name
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.reminders import lapse_reminders
from highdie.games.code_black.operatives import called
from highdie.games.code_black.sheets import AREA, STEALTH, Alert, Area, AreaId, OperativeId
from highdie.games.code_black.tracking import alert_in, area_name, check_tracking, told_alert


@move(by=GM)
def open_area(
    play: Play, name: Name, members: tuple[OperativeId, ...] = (), alert: Alert | None = None, id: Id | None = None
) -> Added:
    """Opens a further area, at the main area's level unless another is given, and moves `members` into it."""
    check_tracking(play)
    areas = STEALTH(play).areas
    if not name.strip():
        raise Refused("no_name", msg("Give the area a name."))
    if id in areas:
        raise id_taken(str(id))
    if len(areas) >= limits.OTHER_SHEETS:
        raise Refused("table_full", msg("A score has at most {limit} areas.", limit=limits.OTHER_SHEETS))
    id = id or play.fresh_id("a", areas)
    AREA.at(play, id).put(Area(name=name.strip(), alert=alert or alert_in(play, None)))
    _place(play, members, id)
    play.tell(msg("The crew splits up"), told_alert(play, id))
    return Added(id=id)


@move(by=GM)
def move_to_area(play: Play, members: tuple[OperativeId, ...], area: AreaId | None = None) -> None:
    """Moves `members`, with their conditions, into an area and its alert. Without `area` it is the main one."""
    check_tracking(play)
    if not members:
        raise Refused("no_members", msg("Say who moves."))
    _place(play, members, area)
    play.tell(msg("The crew shifts its ground"), told_alert(play, area))


@move(by=GM)
def close_area(play: Play, area: AreaId) -> None:
    """Closes an area. Whoever is in it rejoins the main area, at the level that holds there."""
    name = area_name(play, area)
    STEALTH.at(play).set(places={each: place for each, place in STEALTH(play).places.items() if place != area})
    AREA.at(play, area).drop()
    lapse_reminders(play)
    play.tell(msg("The crew leaves {area}", area=name))


def _place(play: Play, members: tuple[str, ...], area: str | None) -> None:
    others = {each: place for each, place in STEALTH(play).places.items() if each not in members}
    STEALTH.at(play).set(places=others | dict.fromkeys(members, area) if area else others)
    lapse_reminders(play)
    if members:
        names = tuple(called(play, each) for each in dict.fromkeys(members))
        back = msg("{names} went back to the main area", names=names)
        play.remark(msg("{names} went to {area}", names=names, area=area_name(play, area)) if area else back)
