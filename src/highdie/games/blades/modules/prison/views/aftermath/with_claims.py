"""Builds the view models of the claims that are won inside."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.claims.holdings import CLAIM_KINDS
from highdie.games.blades.modules.prison.with_claims import PRISON_CLAIM, allied_claims, prison_map
from highdie.games.blades.play import Play


class Winnable(Record, frozen=True):
    unmapped: list[str]


@view_model("prompts/prison_claim.html")
def winnable(play: Play) -> Winnable:
    rows = prison_map(play)
    mapped = {square.kind for row in rows for square in row}
    return Winnable([id for id in CLAIM_KINDS(play).claims if PRISON_CLAIM(play, id).prison and id not in mapped])


class Taking(Record, frozen=True):
    allied: list[str] | None
    for_gangs: bool


@view_model("forms/take_prison_claim.html")
def taking(play: Play, kind: str = "") -> Taking:
    claim = CLAIM_KINDS(play).claims.get(kind)
    allied = None if PRISON_CLAIM(play, kind).prison else allied_claims(play)
    return Taking(allied, bool(claim and any(each.chosen for each in claim.modifiers)))
