"""Builds the view model of the factions that a claim concerns."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play


class Owners(Record, frozen=True):
    factions: list[tuple[str, str]]


@view_model("crew/claim_owner.html", slot="claim-owner")
def owners(play: Play) -> Owners | None:
    named = sorted(((id, each.name) for id, each in FACTION.all(play).items()), key=lambda each: each[1].casefold())
    return Owners(named) if named else None
