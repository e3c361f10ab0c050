"""Builds the view model of a homebrew crew type's claim map."""

from highdie.engine.data.parsing import convert
from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.claims.holdings import CLAIM_KINDS, Square
from highdie.games.blades.modules.claims.maps import WRITE_IN
from highdie.games.blades.modules.claims.turf import TO_TURF
from highdie.games.blades.play import Play

ROWS, COLUMNS = 3, 5


class Plot(Record, frozen=True):
    rows: list[list[Square]]
    choices: list[tuple[str, Word]]
    write_in: str = WRITE_IN


class SentSquare(Record, frozen=True):
    """A form sends these fields for each square of its map."""

    claim: str | None = None
    allied: bool | None = None
    right: bool | None = None
    down: bool | None = None


@view_model("homebrew/map.html", slot="homebrew-crew_types")
def plot(play: Play, p: SheetView) -> Plot:
    """Draws the map as its form has it. Ticking the box sends an empty one, which starts as turf round the lair."""
    kinds, lair = CLAIM_KINDS(play).claims, (ROWS // 2, COLUMNS // 2)
    choices: list[tuple[str, Word]] = [(WRITE_IN, msg("Write one in…")), *((id, Term("claims", id)) for id in kinds)]
    if p.get("map") != {}:
        sent = convert(p.get("map") or {}, dict[str, dict[str, SentSquare]])
        return Plot([[_square(each) for each in row.values()] for row in sent.values()], choices)
    filler = TO_TURF.id if TO_TURF.id in kinds else next(iter(kinds), None)
    rows = [
        [Square(claim=None if (y, x) == lair else filler, right=True, down=x == lair[1]) for x in range(COLUMNS)]
        for y in range(ROWS)
    ]
    return Plot(rows, choices)


def _square(sent: SentSquare) -> Square:
    return Square(claim=sent.claim, allied=bool(sent.allied), right=bool(sent.right), down=bool(sent.down))
