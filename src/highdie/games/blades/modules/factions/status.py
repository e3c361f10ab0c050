"""The crew's status with a faction changes, and at its lowest is a war."""

from highdie.engine.errors import Malformed, Refused
from highdie.engine.moves import GM, move
from highdie.engine.schema import Number, Record
from highdie.engine.tracks import Track
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.factions.factions import remove_faction
from highdie.games.blades.modules.factions.sheet import ALLIES, FACTION, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId

STATUS = Track("factions.*.status", msg("A faction's status"), ALLIES, low=WAR)


def move_status(play: Play, faction: str, by: int) -> int:
    """Moves the crew's status with a faction, stopping at the ends of the scale. Gives how far it moved."""
    moved = play.mark(STATUS, faction, by=by)
    if moved:
        name, status = play.name("factions", faction), STATUS.value(play, faction)
        now = msg("Status with {name} is now {status}", name=name, status=f"{status:+}" if status else 0)
        play.remark(msg("The crew is at war with {name}", name=name) if status == WAR else now)
    return moved


def any_war(play: Play) -> bool:
    return any(faction.status == WAR for faction in FACTION.all(play).values())


class StatusChanged(Record, frozen=True, kw_only=True):
    status: int


@move(by=GM)
def change_status(play: Play, faction: FactionId, by: Number | None = None, to: Number | None = None) -> StatusChanged:
    """Moves the crew's status with a faction `by` some steps, stopping at war and at allies, or sets it `to` one."""
    old, was_at_war = STATUS.value(play, faction), any_war(play)
    if by is not None and to is None:
        play.mark(STATUS, faction, by=by)
    elif to is not None and by is None:
        FACTION.at(play, faction).set(status=to)
    else:
        raise Malformed(msg("Give either `by` or `to`."))
    name, status = play.name("factions", faction), STATUS.value(play, faction)
    if status == WAR != old:
        play.tell(msg("The crew is at war with {name}", name=name))
    elif old == WAR != status:
        play.tell(msg("The war with {name} is over", name=name), Term("statuses", str(status)))
    else:
        play.tell(msg("The crew's status with {name} changes", name=name), Term("statuses", str(status)))
    _remark_on_peace(play, was_at_war)
    return StatusChanged(status=status)


@move(by=GM)
def end_war(play: Play, faction: FactionId, status: Number = WAR + 1, eliminated: bool = False) -> None:
    """Ends a war by agreeing a new `status`, or with the enemy `eliminated`, which takes it off the table."""
    name = play.name("factions", faction)
    if STATUS.value(play, faction) != WAR:
        raise Refused("not_at_war", msg("The crew is not at war with {name}.", name=name))
    if eliminated:
        remove_faction(play, faction)
        play.tell(msg("The war with {name} is over", name=name), msg("Wiped out"))
        _remark_on_peace(play, was_at_war=True)
    elif status == WAR:
        raise Refused("still_at_war", msg("A status of −3 is still war. Agree a better one."))
    else:
        change_status(play, faction, to=status)


def _remark_on_peace(play: Play, was_at_war: bool) -> None:
    if was_at_war and not any_war(play):
        play.remark(msg("The crew is at peace, and has back whatever hold and downtime the war took"))
