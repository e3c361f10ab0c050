"""Builds the view models of healing and replacing a cohort."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.cohorts.views.cohorts import Card, card, cohort_form
from highdie.games.blades.modules.cohorts.with_downtime import UPKEEP_NUMBERS, replacement_price
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId

RECOVERY_VIEW = view_model("forms/cohort_recover.html")(cohort_form)
UPKEEP_VIEW = view_model("crew/upkeep.html", slot="cohort")(cohort_form)


class Replacement(Record, frozen=True):
    card: Card
    activities: int
    coin: int


@view_model("forms/replace_cohort.html")
def replacement(play: Play, cohort: CohortId) -> Replacement:
    return Replacement(card(play, cohort), UPKEEP_NUMBERS(play).cohort_activities, replacement_price(play))
