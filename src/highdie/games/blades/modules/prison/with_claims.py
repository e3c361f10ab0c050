"""The crew can win a claim in prison, on the prison's own map."""

from collections.abc import Callable
from typing import ClassVar

from highdie.engine.handles import AddedEntryFields, AddedKinds
from highdie.engine.hooks import after, wraps
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.schema import Count, Id, Record, replace
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.modules.claims.holdings import (
    CLAIM,
    CLAIM_KINDS,
    CREW_MAP,
    ClaimKindId,
    ClaimMap,
    out_of_reach,
)
from highdie.games.blades.modules.claims.maps import MapSquare, squares_of
from highdie.games.blades.modules.claims.seizing import seize_claim
from highdie.games.blades.modules.claims.turf import TO_TURF
from highdie.games.blades.modules.crew.content import GangTypeId
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.prison.incarceration import claim_winnings, thrive_inside
from highdie.games.blades.play import Play


class Prison(Record, frozen=True, kw_only=True):
    map: ClaimMap = ()
    """What can be won inside, row by row."""


class PrisonKinds(Record, frozen=True, kw_only=True):
    prisons: dict[Id, Prison] = {}
    """The last one listed is the table's."""


PRISON_KINDS = AddedKinds(PrisonKinds)


class PrisonClaimFields(Record, frozen=True, kw_only=True):
    prison: bool = False
    """Whether it is a claim in prison, which is kept when the lair is lost."""


PRISON_CLAIM = AddedEntryFields("claims", PrisonClaimFields)


class PrisonClaim(Prompt, frozen=True, kw_only=True, tag="prison_claim"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Take a prison claim")


def allied_claims(play: Play) -> list[str]:
    """Gives the claims that an ally can grant, which are neither turf nor on the crew's own map."""
    mapped = {square.claim for row in CREW_MAP(play, CREW(play).crew_type).map for square in row}
    return [
        id
        for id, kind in CLAIM_KINDS(play).claims.items()
        if not (PRISON_CLAIM(play, id).prison or id in mapped or any(each.to == TO_TURF.id for each in kind.modifiers))
    ]


@move(by=ANYONE, occasion=ONCE)
def take_prison_claim(
    play: Play, kind: ClaimKindId, gang_type: GangTypeId | None = None, square: Count | None = None
) -> None:
    """Takes the claim that was won inside, on a `square` of the prison's map. One from outside prison is allied."""
    claim_winnings(play, PrisonClaim)
    allied, term = not PRISON_CLAIM(play, kind).prison, Term("claims", kind)
    if allied and kind not in allied_claims(play):
        play.forbid("not_allied", msg("An allied claim is never turf, nor one from the crew's own map."))
    id = seize_claim(play, kind, gang_type=gang_type, square=square).id
    CLAIM.at(play, id).put(replace(CLAIM(play, id), allied=allied))
    play.tell(msg("The crew wins a claim from inside"), term)


def prison_map(play: Play) -> list[list[MapSquare]]:
    return squares_of(play, next((each.map for each in reversed(PRISON_KINDS(play).prisons.values())), ()))


@after(thrive_inside, order=40)
def _ask_for_claim(play: Play) -> None:
    play.ask("aftermath", prompt=PrisonClaim())


@wraps(out_of_reach)
def _held_inside(inner: Callable[..., bool], play: Play, kind: str) -> bool:
    return PRISON_CLAIM(play, kind).prison or inner(play, kind)
