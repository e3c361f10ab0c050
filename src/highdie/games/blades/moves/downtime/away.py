"""A scoundrel who is absent, in prison or lost to their vice holds up no step."""

from highdie.engine.game import derived
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Away


def away(play: Play, character: str) -> Away | None:
    sheet = play.sheet(character)
    reasons = {Away.PRISON: sheet.in_prison, Away.LOST: sheet.lost, Away.ABSENT: sheet.absent}
    return next((reason for reason, holds in reasons.items() if holds), None)


AWAY = derived("characters.*.away")(away)


def present(play: Play) -> list[str]:
    """The scoundrels in play who are not away."""
    return [id for id in play.scoundrels() if not away(play, id)]
