"""The view model of a homebrew crew type's claim map."""

from collections.abc import Mapping

from highdie.engine.hooks import view_model
from highdie.engine.schema import Json, Record
from highdie.games.blades.modules.claims.holdings import CLAIM_KINDS, Square
from highdie.games.blades.modules.claims.maps import WRITE_IN
from highdie.games.blades.modules.claims.turf import TO_TURF
from highdie.games.blades.play import Play

ROWS, COLUMNS = 3, 5


class Plot(Record, frozen=True):
    rows: list[list[Square]]
    write_in: str = WRITE_IN


@view_model("homebrew/map.html", slot="homebrew-crew_types")
def plot(play: Play, p: Mapping[str, Json]) -> Plot:
    """Ticking the box sends an empty `map`, which starts as turf with the lair in the middle."""
    if drawn := dict(p.get("map") or {}):
        return Plot([[_square(dict(each)) for each in dict(row).values()] for row in drawn.values()])
    if p.get("map") is None:
        return Plot([])
    kinds, lair = CLAIM_KINDS(play).claims, (ROWS // 2, COLUMNS // 2)
    filler = TO_TURF.id if TO_TURF.id in kinds else next(iter(kinds), None)
    return Plot(
        [
            [Square(claim=None if (y, x) == lair else filler, right=True, down=x == lair[1]) for x in range(COLUMNS)]
            for y in range(ROWS)
        ]
    )


def _square(sent: dict[str, Json]) -> Square:
    return Square(
        claim=sent.get("claim"),
        allied=bool(sent.get("allied")),
        right=bool(sent.get("right")),
        down=bool(sent.get("down")),
    )
