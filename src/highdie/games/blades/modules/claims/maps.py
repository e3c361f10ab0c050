"""Works out where claims stand on a map, and reads a map from the homebrew form."""

from collections.abc import Callable

from highdie.engine.common.own_packs import put_entry
from highdie.engine.errors import Refused
from highdie.engine.hooks import wraps
from highdie.engine.schema import Json, JsonObject, Record, replace
from highdie.engine.words import msg
from highdie.games.blades.modules.claims.holdings import CLAIMS_SHEET, CREW_MAP, ClaimMap, Square, claim_kind
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.moves.homebrew import Brew, HomebrewKind, brewed_entry
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW

WRITE_IN = "+"
"""The form sends this as the claim of a square whose name is `written`."""
CLAIM_HOMEBREW = HomebrewKind("claims", msg("Claims"), msg("New claim"), 90, FOR_THE_CREW)
PAPER_WIDTH, PAPER_HEIGHT = 5, 3
PAPER_LAIR = PAPER_WIDTH * PAPER_HEIGHT // 2
_BLANK_MAP: ClaimMap = tuple(
    tuple(
        Square(claim=None if y * PAPER_WIDTH + x == PAPER_LAIR else "", right=True, down=True)
        for x in range(PAPER_WIDTH)
    )
    for y in range(PAPER_HEIGHT)
)
"""A map that is written in by hand has no known paths, so every square is joined to its neighbours."""


class MapSquare(Record, frozen=True, kw_only=True):
    """Describes one square of the claim map, with the claim that fills it now."""

    square: int
    kind: str | None
    allied: bool
    home: bool
    """Whether the square is the lair, or the prison itself."""
    claim: str | None
    """The held claim that fills it."""
    right: bool
    down: bool
    in_reach: bool
    """A path leads to it from the lair or a held square."""


def claim_map(play: Play) -> list[list[MapSquare]]:
    """Gives the crew's map row by row. It is empty if the crew's type has none and none is written in."""
    crew_type, written = CREW(play).crew_type, dict(enumerate(CLAIMS_SHEET(play).own_map))
    if not any(written.values()):
        return squares_of(play, CREW_MAP(play, crew_type).map)

    def square(number: int, printed: Square) -> Square:
        name = written.get(number) if number != PAPER_LAIR else None
        return replace(printed, claim=play.listed("claims", name), allied=False) if name else printed

    rows = enumerate(paper_map(play, crew_type))
    return squares_of(
        play, tuple(tuple(square(y * PAPER_WIDTH + x, each) for x, each in enumerate(row)) for y, row in rows)
    )


def paper_map(play: Play, crew_type: str) -> ClaimMap:
    """Gives the map under a crew's write-ins: its type's, if that is laid out as on paper, or else a blank one."""
    rows = CREW_MAP(play, crew_type).map
    fits = [len(row) for row in rows] == [PAPER_WIDTH] * PAPER_HEIGHT
    return rows if fits and _is_home(rows[PAPER_HEIGHT // 2][PAPER_WIDTH // 2]) else _BLANK_MAP


def _is_home(square: Square) -> bool:
    return square.claim is None and not square.allied


def squares_of(play: Play, rows: ClaimMap) -> list[list[MapSquare]]:
    grid = {(y, x): square for y, row in enumerate(rows) for x, square in enumerate(row)}
    numbers = {at: number for number, at in enumerate(grid)}
    filled = _filled(play, list(grid.values()))
    home = {at for at, square in grid.items() if _is_home(square)}
    held = home | {at for at in grid if numbers[at] in filled}
    paths = {((y, x), (y, x + 1)) for (y, x), square in grid.items() if square.right and (y, x + 1) in grid}
    paths |= {((y, x), (y + 1, x)) for (y, x), square in grid.items() if square.down and (y + 1, x) in grid}
    reached = {at for path in paths if held.intersection(path) for at in path}
    return [
        [
            MapSquare(
                square=numbers[y, x],
                kind=square.claim,
                allied=square.allied,
                home=(y, x) in home,
                claim=filled.get(numbers[y, x]),
                right=((y, x), (y, x + 1)) in paths,
                down=((y, x), (y + 1, x)) in paths,
                in_reach=(y, x) in reached - held,
            )
            for x, square in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


def _filled(play: Play, squares: list[Square]) -> dict[int, str]:
    """Gives the claim on each square. Each stands on the square that it names, or else the first free one that fits."""
    filled: dict[int, str] = {}
    for id, claim in sorted(CLAIMS_SHEET(play).claims.items(), key=lambda item: (item[1].square is None, item[0])):
        kind = claim_kind(play, id)
        fitting = (n for n, square in enumerate(squares) if (square.allied if claim.allied else square.claim == kind))
        # A square that was left blank takes whatever claim is seized there.
        blank = [n for n, square in enumerate(squares) if n == claim.square and square.claim == ""]
        if free := [n for n in (*blank, *fitting) if n not in filled]:
            filled[claim.square if claim.square in free else free[0]] = id
    return filled


@wraps(brewed_entry)
def _with_map(
    inner: Callable[..., tuple[dict[str, Json], dict[str, str]]], play: Play, form: Brew
) -> tuple[dict[str, object], dict[str, str]]:
    entry, words = inner(play, form)
    return entry | ({"map": _map_from_form(play, form.map)} if form.map else {}), words


def _map_from_form(play: Play, squares: dict[int, dict[int, dict[str, object]]]) -> list[list[dict[str, object]]]:
    rows = [[_square_from_form(play, line[at]) for at in sorted(line)] for _, line in sorted(squares.items())]
    if sum(not square.get("claim") for line in rows for square in line) != 1:
        raise Refused("one_lair", msg("A claim map has the lair in just one square."))
    return rows


def _square_from_form(play: Play, sent: JsonObject) -> dict[str, object]:
    """Reads a square from the form. A name that was written into it, and that no pack knows, becomes a new claim."""
    square = {name: value for name, value in sent.items() if name != "written"}
    if square.get("claim") != WRITE_IN:
        return square
    name = play.listed(CLAIM_HOMEBREW.id, str(sent.get("written", "")).strip())
    known = name in play.rules.ids[CLAIM_HOMEBREW.id]
    return square | {"claim": name if known else put_entry(play, CLAIM_HOMEBREW.id, {"name": name}).id}
