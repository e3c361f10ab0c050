"""Builds the view models of cohorts: on the crew's sheet, in their own forms and in a group's roll."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.cohorts.cohorts import (
    Command,
    cohort_name,
    cohort_quality,
    cohort_scale,
    command_bonuses,
    harm_term,
)
from highdie.games.blades.modules.cohorts.groups import command_offers
from highdie.games.blades.modules.cohorts.harm import armor_left
from highdie.games.blades.modules.cohorts.recruiting import STARTING_GANG
from highdie.games.blades.modules.cohorts.sheet import COHORT, COHORTS_SHEET, CohortHarm, CohortKind
from highdie.games.blades.moves.attempt import GroupAttempt
from highdie.games.blades.offers import BonusOffer, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId


class Card(Record, frozen=True, kw_only=True):
    title: Word
    name: str
    kind: CohortKind
    types: tuple[str, ...]
    edges: tuple[str, ...]
    flaws: tuple[str, ...]
    harm: int
    dead: bool
    line: list[Word]
    work: list[tuple[str, Word]]
    """The cohort can be sent to do these kinds of work."""


def card(play: Play, id: str) -> Card:
    cohort = COHORT(play, id)
    types = [Term("gang_types", each) for each in cohort.types]
    line: list[Word] = [Term("cohort_kinds", cohort.kind), *(types if cohort.name or types[1:] else [])]
    line.append(msg("quality {n}", n=cohort_quality(play, id)))
    if cohort.kind is CohortKind.GANG:
        line.append(msg("scale {n}", n=cohort_scale(play, id)))
    own: list[tuple[str, Word]] = [
        (each.id if n else "", msg("Their own work: {type}", type=each)) for n, each in enumerate(types)
    ]
    return Card(
        title=cohort_name(play, id),
        name=cohort.name,
        kind=cohort.kind,
        types=cohort.types,
        edges=cohort.edges,
        flaws=cohort.flaws,
        harm=cohort.harm,
        dead=cohort.harm >= CohortHarm.DEAD,
        line=line,
        work=[*(own or [("", msg("Their own work"))]), ("other", msg("Other work: zero dice"))],
    )


class Cards(Record, frozen=True):
    cohorts: dict[str, Card]
    most_harm: int = CohortHarm.DEAD.value


def cards(play: Play, founding: bool = False) -> Cards:
    """Lists the cohorts. While the crew's first upgrades are chosen, it lists only the gang of the crew's type."""
    return Cards({id: card(play, id) for id in COHORTS_SHEET(play).cohorts if not founding or id == STARTING_GANG})


PAGE_VIEW = view_model("crew/cohorts.html", slot="crew-page")(cards)
PAPER_VIEW = view_model("crew/cohorts_on_paper.html", slot="crew-print-column")(cards)
DETAIL_VIEW = view_model("founding/cohorts.html", slot="founding-details")(cards)
HIRING_VIEW = view_model("crew/hiring.html", slot="crew-purchase")(cards)


class Followers(Record, frozen=True):
    cohorts: dict[str, Card]
    offers: list[BonusOffer]


@view_model("crew/in_group.html", slot="followers")
def followers(play: Play, attempt: GroupAttempt | None) -> Followers | None:
    cohorts = cards(play).cohorts
    return Followers(cohorts, command_offers(play, attempt) if attempt else []) if cohorts else None


class CohortForm(Record, frozen=True):
    card: Card
    members: list[tuple[str, Word]]
    """The seat may name these scoundrels."""


def cohort_form(play: Play, cohort: CohortId) -> CohortForm:
    return CohortForm(card(play, cohort), [(id, play.who(id)) for id in play.scoundrels() if play.holds(id)])


DESCRIBE_VIEW = view_model("forms/describe_cohort.html")(cohort_form)


class CohortRoll(CohortForm, frozen=True):
    toggles: list[BonusOffer]


@view_model("forms/cohort_roll.html")
def cohort_roll(play: Play, cohort: CohortId, commander: CharacterId | None = None) -> CohortRoll:
    form = cohort_form(play, cohort)
    toggles = toggles_for(play, command_bonuses(play, Command(commander)), commander)
    return CohortRoll(form.card, form.members, toggles)


class Harming(CohortForm, frozen=True):
    levels: list[tuple[int, int]]


@view_model("forms/harm_cohort.html")
def harming(play: Play, cohort: CohortId) -> Harming:
    form = cohort_form(play, cohort)
    armored = [(id, name) for id, name in form.members if armor_left(play, cohort, id) > 0]
    return Harming(form.card, armored, [(level.value, level.value) for level in CohortHarm])


class Correction(Record, frozen=True):
    path: str
    card: Card
    levels: list[tuple[int, int, Word]]


@view_model("dialogs/cohort.html")
def correction(play: Play, id: CohortId) -> Correction:
    return Correction(f"crew.cohorts.{id}", card(play, id), [(n, n, harm_term(n)) for n in range(CohortHarm.DEAD + 1)])


class NewCohort(Record, frozen=True):
    path: str


@view_model("dialogs/new_cohort.html")
def new_cohort(play: Play) -> NewCohort:
    taken = COHORTS_SHEET(play).cohorts
    return NewCohort(next(f"crew.cohorts.cohort-{n}" for n in range(len(taken) + 1) if f"cohort-{n}" not in taken))


class Sorts(Record, frozen=True):
    kinds: tuple[CohortKind, ...] = tuple(CohortKind)


@view_model("crew/cohort_sort.html")
def sorts(_play: Play) -> Sorts:
    return Sorts()
