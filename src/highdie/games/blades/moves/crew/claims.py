"""Seizing and losing claims, and where they stand on the crew's map or the prison's."""

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, Occasion, move
from highdie.engine.schema import Count, Id, Name, Record
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.content import To
from highdie.games.blades.content.crew import ClaimKind, ClaimMap, GangTypeId, Square
from highdie.games.blades.moves.world.status import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import Claim, ClaimId
from highdie.games.blades.sheets.faction import FactionId


class Place(Record, frozen=True, kw_only=True):
    """A square of the claim map as it stands."""

    square: int
    kind: str | None
    allied: bool
    home: bool
    """It is the lair, or the prison itself."""
    claim: str | None
    """The held claim that fills it."""
    right: bool
    down: bool
    in_reach: bool
    """A path leads to it from the lair or a held square."""


def claim_name(play: Play, claim: str) -> Word:
    return play.crew.claims[claim].name or Term("claims", play.claim_kind(claim))


def trains_gang(play: Play, kind: str) -> bool:
    """Whether it works for one gang type, which is chosen when it is taken."""
    return any(each.chosen for each in play.content.claims.get(kind, ClaimKind()).modifiers)


def claim_map(play: Play) -> list[list[Place]]:
    """Row by row. It is empty for a crew whose type has no map."""
    return _places(play, play.crew_type.map)


def prison_map(play: Play) -> list[list[Place]]:
    return _places(play, next((each.map for each in reversed(play.content.prisons.values())), ()))


def _places(play: Play, rows: ClaimMap) -> list[list[Place]]:
    grid = {(y, x): square for y, row in enumerate(rows) for x, square in enumerate(row)}
    numbers = {at: number for number, at in enumerate(grid)}
    filled = _filled(play, list(grid.values()))
    home = {at for at, square in grid.items() if not (square.claim or square.allied)}
    held = home | {at for at in grid if numbers[at] in filled}
    paths = {((y, x), (y, x + 1)) for (y, x), square in grid.items() if square.right and (y, x + 1) in grid}
    paths |= {((y, x), (y + 1, x)) for (y, x), square in grid.items() if square.down and (y + 1, x) in grid}
    reached = {at for path in paths if held.intersection(path) for at in path}
    return [
        [
            Place(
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


@move(by=ANYONE, occasion=Occasion(per=("kind",)))
def seize_claim(
    play: Play,
    kind: Name,
    id: Id | None = None,
    name: Name = "",
    owner: FactionId | None = None,
    enemies: tuple[FactionId, ...] = (),
    gang_type: GangTypeId | None = None,
    square: Count | None = None,
) -> Added:
    """Takes a claim, which costs status with its `owner` and gains some with the owner's `enemies`."""
    kind = play.listed("claims", kind)
    if not kind:
        raise Refused("nothing_chosen", msg("Choose a claim, or write one in."))
    if id in play.crew.claims:
        raise Refused("id_taken", msg("The id “{id}” cannot be used. Choose another.", id=str(id)))
    if owner in enemies:
        raise Refused("own_enemy", msg("The faction that loses a claim is not one of those who are glad of it."))
    if trains_gang(play, kind) and not gang_type:
        raise Refused("needs_choice", msg("{claim} is for one gang type. Choose which.", claim=Term("claims", kind)))
    if _turf_in(play, kind) and sum(_turf_in(play, play.claim_kind(each)) for each in play.crew.claims) >= (
        most := play.numbers.most_turf
    ):
        play.forbid("turf_limit", msg("A crew can hold no more than {most} turf.", most=most))
    id = id or play.fresh_id("k", play.crew.claims)
    trained = gang_type if trains_gang(play, kind) else None
    claim = Claim(kind=kind, name=name.strip(), owner=owner, gang_type=trained, square=square)
    play.put("crew", "claims", id, value=claim)
    if owner:
        shift_status(play, owner, -play.numbers.seizure_anger)
    for enemy in dict.fromkeys(enemies):
        shift_status(play, enemy, play.numbers.seizure_favor)
    play.tell(msg("The crew seizes a claim"), claim_name(play, id))
    return Added(id=id)


@move(by=ANYONE)
def lose_claim(play: Play, claim: ClaimId) -> None:
    """Gives up a claim, and all that it brought."""
    play.tell(msg("The crew loses a claim"), claim_name(play, claim))
    play.drop("crew", "claims", claim)


def _turf_in(play: Play, kind: str) -> int:
    return sum(each.amount for each in play.content.claims.get(kind, ClaimKind()).modifiers if each.to is To.TURF)


def _filled(play: Play, squares: list[Square]) -> dict[int, str]:
    """A claim stands on the square that it names, or else on the first free one of its kind."""
    filled: dict[int, str] = {}
    for id, claim in sorted(play.crew.claims.items(), key=lambda item: (item[1].square is None, item[0])):
        kind = play.claim_kind(id)
        fitting = (n for n, square in enumerate(squares) if (square.allied if claim.allied else square.claim == kind))
        if free := [n for n in fitting if n not in filled]:
            filled[claim.square if claim.square in free else free[0]] = id
    return filled
