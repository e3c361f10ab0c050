"""Offers a commander's armor against the hostiles' attack on a cohort."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.cohorts.harm import armor_left
from highdie.games.blades.play import Play
from highdie.games.code_black.operatives import is_scoundrel
from highdie.games.code_black.tracking import area_of, targets


class Commands(Record, frozen=True, kw_only=True):
    commands: list[tuple[str, str]]
    """Each is a cohort and a scoundrel who has armor to give it."""


@view_model("code_black/commands.html", slot="hostiles-attack")
def commands(play: Play, area: str | None = None) -> Commands:
    cohorts = [each for each in targets(play) if not is_scoundrel(play, each) and area_of(play, each) == area]
    return Commands(commands=[(it, id) for it in cohorts for id in play.scoundrels() if armor_left(play, it, id) > 0])
