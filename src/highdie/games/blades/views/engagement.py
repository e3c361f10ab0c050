"""Builds the view model of the engagement roll's form."""

from fractions import Fraction

from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.schema import Record
from highdie.engine.viewer import Look
from highdie.engine.words import Word, msg
from highdie.games.blades.content.scoundrel import PlanId
from highdie.games.blades.offers import BonusOffer, engagement_offers
from highdie.games.blades.play import Play


class Engagement(Record, frozen=True):
    plan: str | None
    offers: list[BonusOffer]
    openings: list[tuple[str, Word, Fraction]]
    """Each band that can come up, worst first, has where it leaves the crew and its chance."""


@view_model("forms/engagement.html")
def engagement(play: Play, look: Look, plan: PlanId | None = None, operation: str = "") -> Engagement:
    score = play.state.score
    if not score.ended:
        plan, operation = plan or score.plan, operation or score.operation
    openings: list[tuple[str, Word, Fraction]] = [
        (band, msg("Critical") if band == Band.CRITICAL else way.outcome, look.chance("result.band", band))
        for band in (each.value for each in sorted(Band, key=lambda each: each.rank))
        if look.has_odds and (way := look.given("result.band", band))
    ]
    return Engagement(plan, engagement_offers(play, plan, operation), openings)
