"""Builds the view models of the crew's rigging."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.crew.with_load import RIGGING, has_rigging
from highdie.games.blades.play import Play


class Rigging(Record, frozen=True):
    kinds: tuple[str, ...]


def rigging(play: Play) -> Rigging | None:
    return Rigging(RIGGING(play).rigging) if has_rigging(play) else None


RIGGED_VIEW = view_model("crew/rigging.html", slot="crew-upgrades")(rigging)
DUE_VIEW = view_model("crew/rigging_due.html", slot="crew-due")(rigging)
DETAIL_VIEW = view_model("founding/rigging.html", slot="founding-details", order=60)(rigging)
