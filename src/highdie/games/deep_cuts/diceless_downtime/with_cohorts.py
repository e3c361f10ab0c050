"""Cohorts heal by themselves, learn a second type for coin, and count toward a tier."""

from highdie.engine.errors import Refused
from highdie.engine.hooks import after, before, view_model
from highdie.engine.moves import ANYONE, Occasion, move
from highdie.engine.schema import Name, Record
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.cohorts.cohorts import cohort_name, harm_term
from highdie.games.blades.modules.cohorts.harm import COHORT_HARM
from highdie.games.blades.modules.cohorts.sheet import COHORT, COHORT_NUMBERS, COHORTS_SHEET, CohortHarm, CohortKind
from highdie.games.blades.modules.crew.development import develop
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.crew.upgrades import Purchase, buy
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId
from highdie.games.deep_cuts.diceless_downtime.development import UPGRADE_NUMBERS, Paid, next_tier_needs


@after(begin_downtime, order=60)
def _heal(play: Play) -> None:
    for id, cohort in COHORTS_SHEET(play).cohorts.items():
        if 0 < cohort.harm < CohortHarm.DEAD:
            play.mark(COHORT_HARM, id, by=-1)
            COHORT.at(play, id).set(recovered=True)
            play.remark(msg("Rest helps {name}: {harm}", name=cohort_name(play, id), harm=harm_term(cohort.harm - 1)))


@move(by=ANYONE, occasion=Occasion(per=("cohort",)))
def buy_cohort_type(play: Play, cohort: CohortId, type: Name = "") -> Paid:
    """Pays the crew's coin to give a cohort another type."""
    if not type.strip():
        raise Refused("no_name", msg("Say what it is."))
    buy(play, Purchase(second_types={cohort: type}))
    pay_crew_coin(play, price := UPGRADE_NUMBERS(play).box_coin)
    play.tell(msg("The crew trains {name}", name=cohort_name(play, cohort)), msg("{n} coin", n=price))
    return Paid(price=price)


@before(develop, order=60)
def _check_cohorts(play: Play, contributions: object = None) -> None:
    held = sum(each.harm < CohortHarm.DEAD for each in COHORTS_SHEET(play).cohorts.values())
    if (needs := next_tier_needs(play)) and held < needs.cohorts:
        rule = msg(
            "The crew has {held} of the {needed} cohorts that the next tier takes.", held=held, needed=needs.cohorts
        )
        play.forbid("cohorts_short", rule)


class Pupils(Record, frozen=True):
    cohorts: list[tuple[str, Word]]


@view_model("diceless/cohorts.html", slot="upkeep")
def pupils(play: Play) -> Pupils:
    most, cohorts = COHORT_NUMBERS(play).cohort_types, COHORTS_SHEET(play).cohorts
    return Pupils([(id, cohort_name(play, id)) for id, each in cohorts.items() if len(each.types) < most])


class Pupil(Record, frozen=True):
    name: Word
    gang_types: list[str]
    """An expert has none to choose from."""


@view_model("forms/buy_cohort_type.html")
def pupil(play: Play, cohort: CohortId) -> Pupil:
    sheet = COHORT(play, cohort)
    listed = play.rules.ids["gang_types"] if sheet.kind is CohortKind.GANG else ()
    return Pupil(cohort_name(play, cohort), [id for id in listed if id not in sheet.types])
