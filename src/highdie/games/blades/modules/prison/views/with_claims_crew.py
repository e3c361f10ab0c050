"""Gives the prison's claims a map of their own on the crew's page."""

from highdie.engine.words import Term, msg
from highdie.games.blades.modules.claims.views.maps import Territory
from highdie.games.blades.modules.prison.with_claims import PRISON_KINDS, prison_map

PRISON_TERRITORY = Territory(
    "prison",
    msg("Prison claims"),
    prison_map,
    "take_prison_claim",
    lambda play: Term("prisons", list(PRISON_KINDS(play).prisons)[-1]),
)
