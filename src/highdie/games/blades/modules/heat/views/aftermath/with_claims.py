"""Offers the claims that an entanglement could take."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.claims.seizing import claim_name
from highdie.games.blades.modules.heat.content import EntanglementId, Holding
from highdie.games.blades.modules.heat.ways_out import ways_out
from highdie.games.blades.modules.heat.with_claims import claims_at_stake
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice


class AtStake(Record, frozen=True):
    claims: list[Choice]


@view_model("aftermath/claim_at_stake.html", slot="way-out")
def at_stake(play: Play, entanglement: EntanglementId, choice: str) -> AtStake | None:
    if ways_out(play, entanglement)[choice].gives_up is not Holding.CLAIM:
        return None
    return AtStake([(id, claim_name(play, id)) for id in claims_at_stake(play)])
