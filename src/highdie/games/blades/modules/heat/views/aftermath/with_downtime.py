"""Shows the heat that a restricted asset brings."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.heat.with_downtime import ASSET_HEAT_NUMBERS
from highdie.games.blades.play import Play


class Restricted(Record, frozen=True):
    heat: int


@view_model("downtime/restricted.html", slot="asset")
def restricted(play: Play) -> Restricted:
    return Restricted(ASSET_HEAT_NUMBERS(play).restricted_heat)
