"""Draws the claim map to be written in, on the page that copies the crew and afterwards."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Term, Word
from highdie.games.blades.modules.claims.holdings import CLAIMS_SHEET
from highdie.games.blades.modules.claims.maps import PAPER_HEIGHT, PAPER_LAIR, PAPER_WIDTH, paper_map
from highdie.games.blades.modules.crew.content import CREW_KINDS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play


class PaperMap(Record, frozen=True):
    squares: list[tuple[int, int]]
    """Each has its row and its column, from 1."""
    lair: int
    written: tuple[str, ...]
    printed: dict[str, Word]


def map_on_paper(play: Play) -> PaperMap:
    squares = [(y + 1, x + 1) for y in range(PAPER_HEIGHT) for x in range(PAPER_WIDTH)]
    return PaperMap(squares, PAPER_LAIR, CLAIMS_SHEET(play).own_map, _printed(play, CREW(play).crew_type))


MAP_PART = view_model("crew/copying_claims.html", slot="copy-holdings", order=10)(map_on_paper)
MAP_DIALOG = view_model("dialogs/claim_map.html")(map_on_paper)


class TypeMaps(Record, frozen=True):
    hints: dict[str, dict[str, Word]]


@view_model("crew/copying_types.html", slot="copy-crew-types")
def type_maps(play: Play) -> TypeMaps:
    return TypeMaps({id: _printed(play, id) for id in CREW_KINDS(play).crew_types})


def _printed(play: Play, crew_type: str) -> dict[str, Word]:
    """Gives the claim that a crew's type has in each square, by the square's number."""
    squares = enumerate(each for row in paper_map(play, crew_type) for each in row)
    return {str(at): Term("claims", each.claim) for at, each in squares if each.claim}
