"""Lists the claims that pay in downtime."""

from collections.abc import Iterator

from highdie.engine.words import msg
from highdie.games.blades.modules.claims.seizing import claim_name
from highdie.games.blades.modules.claims.with_downtime import INCOMES, earning_claims
from highdie.games.blades.modules.downtime.activities import Tile
from highdie.games.blades.modules.downtime.views.aftermath import Errands
from highdie.games.blades.play import Play


def _incomes(play: Play) -> Iterator[Tile]:
    for id in earning_claims(play):
        paid = id in INCOMES(play).incomes
        hint = msg("It has paid") if paid else msg("Roll the tier")
        yield Tile(
            label=msg("Collect from {claim}", claim=claim_name(play, id)),
            hint=hint,
            form="claim_income",
            params={"claim": id},
            closed=paid,
        )


INCOME_ERRANDS = Errands("claims", 10, _incomes)
