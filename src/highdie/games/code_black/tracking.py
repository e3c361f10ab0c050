"""Reads who is where, at what alert, and with which conditions."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.harm import FatalHarm
from highdie.engine.moves import step
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.play import Play
from highdie.games.code_black.operatives import operatives
from highdie.games.code_black.sheets import STEALTH, Alert, Condition

NOT_TRACKING = msg("Code Black is not in play. It starts with a stealth plan's engagement, or when the GM says.")


def tracking(play: Play) -> bool:
    return STEALTH(play).alert is not None


def check_tracking(play: Play) -> None:
    if not tracking(play):
        raise Refused("not_tracking", NOT_TRACKING)


def area_of(play: Play, operative: str) -> str | None:
    """Gives the area that an operative is in, or None for the main one."""
    area = STEALTH(play).places.get(operative)
    return area if area in STEALTH(play).areas else None


def present(play: Play, area: str | None) -> list[str]:
    return [each for each in operatives(play) if area_of(play, each) == area]


def alert_in(play: Play, area: str | None) -> Alert:
    score = STEALTH(play)
    return score.areas[area].alert if area else score.alert or Alert.HIDDEN


def alert_of(play: Play, operative: str) -> Alert:
    return alert_in(play, area_of(play, operative))


def area_name(play: Play, area: str | None) -> Word:
    return play.name("score", "areas", area) if area else msg("Main area")


def told_alert(play: Play, area: str | None) -> Message | Term:
    """Words an area's level, with the area's name if there is more than one."""
    level = Term("alerts", alert_in(play, area))
    return msg("{area}: {level}", area=area_name(play, area), level=level) if STEALTH(play).areas else level


def holders(play: Play, condition: Condition) -> tuple[str, ...]:
    return STEALTH(play).noticed if condition is Condition.NOTICED else STEALTH(play).exposed


def is_noticed(play: Play, operative: str) -> bool:
    return operative in STEALTH(play).noticed


def is_exposed(play: Play, operative: str) -> bool:
    return operative in STEALTH(play).exposed


NOTICED = derived("characters.*.noticed")(is_noticed)
EXPOSED = derived("characters.*.exposed")(is_exposed)


def in_sight(play: Play, operative: str) -> bool:
    """Says whether hostiles could find an operative."""
    return is_noticed(play, operative) or is_exposed(play, operative)


@step
def taken_out(play: Play, operative: str) -> bool:
    """Says whether a trauma or fatal harm has put an operative out of action."""
    return operative in STEALTH(play).taken_out or bool(play.waiting(operative, FatalHarm))


def targets(play: Play) -> list[str]:
    """Lists whom hostiles attack, first to last: the Noticed and Exposed, the Noticed, the Exposed."""
    found = [each for each in operatives(play) if in_sight(play, each) and alert_of(play, each) is Alert.HUNTED]
    return sorted(found, key=lambda each: (not is_noticed(play, each), not is_exposed(play, each)))


TARGETS = derived("score.targets")(targets)
