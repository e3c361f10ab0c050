"""A claim can be given up to get out of an entanglement."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.hooks import before, wraps
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.games.blades.modules.claims.holdings import CLAIM, CLAIMS_SHEET, claim_kind, out_of_reach
from highdie.games.blades.modules.claims.seizing import claim_name
from highdie.games.blades.modules.heat.content import Holding, WayOut
from highdie.games.blades.modules.heat.ways_out import can_take, give_up
from highdie.games.blades.play import Play


def claims_at_stake(play: Play) -> list[str]:
    return [id for id in CLAIMS_SHEET(play).claims if not out_of_reach(play, claim_kind(play, id))]


@wraps(can_take)
def _with_claims(inner: Callable[..., bool], play: Play, way: WayOut) -> bool:
    return inner(play, replace(way, gives_up=None))


@before(give_up)
def _give_claim(play: Play, way: WayOut, claim: str | None) -> None:
    if way.gives_up is Holding.HOLD:
        if claims_at_stake(play):
            play.forbid("has_claims", msg("Only a crew with no claim to give can lose hold instead."))
    elif way.gives_up is Holding.CLAIM:
        if claim is None:
            raise Refused("no_claim", msg("Name the claim that the crew gives up."))
        play.remark(msg("The crew loses a claim: {claim}", claim=claim_name(play, claim)))
        CLAIM.at(play, claim).drop()
