"""Builds the view models of the claims that the crew holds, and of seizing one."""

from collections.abc import Iterable

from highdie.engine.hooks import view_model
from highdie.engine.modifiers import Line
from highdie.engine.schema import Record
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.claims.holdings import CLAIM, CLAIMS_SHEET, Claim, out_of_reach
from highdie.games.blades.modules.claims.seizing import trains_gang
from highdie.games.blades.modules.claims.turf import borrowed_turf
from highdie.games.blades.modules.claims.views.maps import OWN_TERRITORY, Territory
from highdie.games.blades.modules.crew.politics import faction_tier
from highdie.games.blades.modules.crew.sheet import ClaimId
from highdie.games.blades.play import Play


class Holding(Record, frozen=True):
    id: str
    kind: str
    line: list[Word]


def _holding(play: Play, id: str) -> Holding:
    claim = CLAIM(play, id)
    owner = claim.owner if faction_tier(play, claim.owner) is not None else None
    line: list[Word | None] = [
        claim.name,
        claim.gang_type and Term("gang_types", claim.gang_type),
        msg("allied") if claim.allied else None,
        msg("in prison") if out_of_reach(play, claim.kind) else None,
        owner and msg("from {name}", name=play.name("factions", owner)),
    ]
    return Holding(id, claim.kind, [each for each in line if each])


class Holdings(Record, frozen=True):
    held: int
    has_map: bool
    off_the_map: list[Holding]
    borrowed: list[Line]
    other_maps: dict[str, Word]
    """The crew holds something in each of these other territories."""


def _holdings(play: Play, drawn: Iterable[Territory]) -> Holdings:
    mapped = {land: {each.claim for row in land.squares(play) for each in row} for land in drawn}
    claims = CLAIMS_SHEET(play).claims
    return Holdings(
        held=len(claims),
        has_map=bool(mapped[OWN_TERRITORY]),
        off_the_map=[_holding(play, id) for id in claims if not any(id in ids for ids in mapped.values())],
        borrowed=borrowed_turf(play),
        other_maps={land.id: land.title for land, ids in mapped.items() if land is not OWN_TERRITORY and any(ids)},
    )


@view_model("crew/claims.html", slot="crew-territory")
def on_the_page(play: Play) -> Holdings:
    return _holdings(play, play.rules.each(Territory).values())


@view_model("crew/claims_on_paper.html", slot="crew-print")
def on_paper(play: Play) -> Holdings:
    return _holdings(play, [OWN_TERRITORY])


class Seizure(Record, frozen=True):
    gang_types: list[str]
    """The claim works for one of these, if there are any."""


def seizure(play: Play, kind: str = "") -> Seizure:
    return Seizure(list(play.rules.ids.get("gang_types", ())) if trains_gang(play, kind) else [])


SEIZURE_VIEW = view_model("forms/seize_claim.html")(seizure)


class HeldClaim(Seizure, frozen=True):
    path: str
    claim: Claim


@view_model("dialogs/claim.html")
def held_claim(play: Play, id: ClaimId) -> HeldClaim:
    return HeldClaim(seizure(play, CLAIM(play, id).kind).gang_types, f"crew.claims.{id}", CLAIM(play, id))
