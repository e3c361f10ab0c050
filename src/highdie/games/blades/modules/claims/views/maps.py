"""Builds the view model of a claim map."""

from collections.abc import Callable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.schema import Record
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.claims.holdings import CLAIM
from highdie.games.blades.modules.claims.maps import MapSquare, claim_map
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play


class Territory(ViewContribution, frozen=True):
    """Declares a map on which claims stand."""

    id: str
    title: Word
    squares: Callable[[Play], list[list[MapSquare]]]
    move: str
    """This move takes one of the map's squares."""
    home: Callable[[Play], Word] | None = None
    """Names the square from which the paths start, if that is not the lair."""


OWN_TERRITORY = Territory("crew", msg("Claim map"), claim_map, "seize_claim")


class Plot(Record, frozen=True, kw_only=True):
    square: MapSquare
    name: Word
    detail: Word
    east: bool | None
    south: bool | None
    """Each is None without a path that way, and true if both of its ends are held."""


class Map(Record, frozen=True):
    title: Word
    move: str
    has_lair: bool
    lost: bool
    rows: list[list[Plot | None]]
    on_paper: bool


@view_model("crew/map.html", slot="crew-print-map")
def drawn_map(play: Play, territory: str = OWN_TERRITORY.id, paper: bool = False) -> Map | None:
    land = play.rules.each(Territory)[territory]
    if not (rows := land.squares(play)):
        return None
    held = {(y, x) for y, row in enumerate(rows) for x, each in enumerate(row) if each.claim or each.home}

    def plot(y: int, x: int) -> Plot:
        square = rows[y][x]
        kind = square.kind or (CLAIM(play, square.claim).kind if square.claim else None)
        name, detail = _words(play, land, square, kind)
        east = {(y, x), (y, x + 1)} <= held if square.right else None
        south = {(y, x), (y + 1, x)} <= held if square.down else None
        return Plot(square=square, name=name, detail=detail, east=east, south=south)

    width = max(map(len, rows))
    plots = [[plot(y, x) if x < len(row) else None for x in range(width)] for y, row in enumerate(rows)]
    return Map(land.title, land.move, not land.home, not land.home and CREW(play).lair_lost, plots, paper)


def _words(play: Play, land: Territory, square: MapSquare, kind: str | None) -> tuple[Word, Word]:
    if kind:
        return Term("claims", kind), (square.claim and CLAIM(play, square.claim).name) or play.words(
            "claims", kind, "text"
        )
    if square.allied:
        return msg("An allied claim"), msg("From another kind of crew")
    if not square.home:
        return msg("No name yet"), ""
    if land.home:
        return land.home(play), ""
    return msg("Lair lost") if CREW(play).lair_lost else msg("Lair"), CREW(play).lair
