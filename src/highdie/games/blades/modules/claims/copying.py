"""Copies the crew's claims from a paper sheet."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Record
from highdie.engine.words import msg
from highdie.games.blades.modules.claims.holdings import CLAIMS_SHEET, Claim
from highdie.games.blades.modules.claims.maps import PAPER_HEIGHT, PAPER_LAIR, PAPER_WIDTH, paper_map
from highdie.games.blades.modules.crew.copying import copy_crew_parts
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play


class SquareRow(Record, frozen=True, kw_only=True):
    claim: Name = ""
    """A blank leaves what the crew's type has there."""
    held: bool = False


class ClaimRow(Record, frozen=True, kw_only=True):
    claim: Name = ""
    name: Name = ""
    """The players' name for the place."""


class ClaimsPaper(Record, frozen=True, kw_only=True):
    map: Annotated[tuple[SquareRow, ...], Meta(max_length=PAPER_WIDTH * PAPER_HEIGHT)] = ()
    """Three rows of five squares, with the lair in the middle."""
    claims: tuple[ClaimRow, ...] = ()
    """The claims that the crew holds outside its map."""


CLAIMS_PAPER = AddedParams(ClaimsPaper, "copy_crew")


@after(copy_crew_parts)
def _copy_claims(play: Play) -> None:
    paper, printed = CLAIMS_PAPER(play), [each for row in paper_map(play, CREW(play).crew_type) for each in row]
    written = tuple("" if at == PAPER_LAIR else play.listed("claims", each.claim) for at, each in enumerate(paper.map))
    held = [
        Claim(kind=written[at] or printed[at].claim or "", square=at)
        for at, each in enumerate(paper.map)
        if each.held and at != PAPER_LAIR
    ]
    rows = [each for each in paper.claims if (each.claim + each.name).strip()]
    held += [Claim(kind=play.listed("claims", each.claim), name=each.name.strip()) for each in rows]
    if not all(each.kind for each in held):
        raise Refused("no_name", msg("The crew holds a claim that has no name. Write it in, or take its tick away."))
    claims = {play.fresh_id("k"): each for each in held}
    CLAIMS_SHEET.at(play).set(claims=claims, own_map=written if any(written) else ())
