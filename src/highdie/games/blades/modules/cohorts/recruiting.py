"""The crew buys cohorts with upgrade boxes, and describes them."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.hooks import after, before, wraps
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Name, replace
from highdie.engine.words import Term, msg
from highdie.games.blades.choices import suggested
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.modules.cohorts.cohorts import cohort_name
from highdie.games.blades.modules.cohorts.sheet import (
    COHORT,
    COHORT_KINDS,
    COHORT_NUMBERS,
    COHORTS_SHEET,
    CREW_GANG,
    Cohort,
    CohortKind,
)
from highdie.games.blades.modules.crew.founding import CrewDetail
from highdie.games.blades.modules.crew.founding_steps import change_type
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.starting_upgrades import (
    StartingPurchase,
    StartingUpgrades,
    buy_afresh,
    buy_at_random,
    reset_upgrades,
    starting_purchase,
)
from highdie.games.blades.modules.crew.upgrades import (
    Purchase,
    boxes_given,
    boxes_marked,
    distinct_names,
    fill_at_random,
    mark_purchase,
)
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId

STARTING_GANG = "starting-gang"


def recruit(play: Play, kind: CohortKind, type: str, id: str = "") -> None:
    id = id or play.fresh_id("g", COHORTS_SHEET(play).cohorts)
    COHORT.at(play, id).put(Cohort(kind=kind, types=(type,)))
    play.remark(msg("New cohort: {name}", name=cohort_name(play, id)))


@move(by=ANYONE)
def describe_cohort(
    play: Play,
    cohort: CohortId,
    name: Name | None = None,
    edges: tuple[Name, ...] = (),
    flaws: tuple[Name, ...] = (),
    random: bool = False,
) -> None:
    """Picks a cohort's edges, two at most, with a flaw for each, from the lists or written in."""
    edges = distinct_names([play.listed("edges", each) for each in edges])
    flaws = distinct_names([play.listed("flaws", each) for each in flaws])
    most = COHORT_NUMBERS(play).cohort_traits
    if random:
        count = max(len(edges), len(flaws)) or play.frame.dice.chance().randint(1, most)
        edges, flaws = fill_at_random(play, edges, "edges", count), fill_at_random(play, flaws, "flaws", count)
    if not 0 < len(edges) == len(flaws) <= most:
        play.forbid("cohort_traits", msg("A cohort has from 1 to {most} edges, and as many flaws.", most=most))
    name = COHORT(play, cohort).name if name is None else name.strip()
    COHORT.at(play, cohort).set(name=name, edges=edges, flaws=flaws)
    play.tell(msg("The crew describes {name}", name=cohort_name(play, cohort)))


def _undescribed(play: Play) -> list[str]:
    return sorted(id for id, cohort in COHORTS_SHEET(play).cohorts.items() if not cohort.edges)


def _describe_all(play: Play) -> None:
    for cohort in _undescribed(play):
        describe_cohort(play, cohort, random=True)


COHORT_DETAIL = CrewDetail("cohorts", lambda play: COHORTS_SHEET(play).cohorts, _undescribed, _describe_all, 10)


@wraps(boxes_marked)
def _cohorts_boxes(inner: Callable[..., int], play: Play) -> int:
    cohorts, numbers = COHORTS_SHEET(play).cohorts.values(), COHORT_NUMBERS(play)
    return inner(play) + sum(numbers.cohort_boxes + len(each.types[1:]) * numbers.cohort_type_boxes for each in cohorts)


@wraps(boxes_given)
def _gangs_boxes(inner: Callable[..., int], play: Play) -> int:
    return inner(play) + (COHORT_NUMBERS(play).cohort_boxes if _starting_gang(play) else 0)


@after(mark_purchase)
def _hire(play: Play, purchase: Purchase) -> None:
    for cohort, type in purchase.second_types.items():
        if type.strip() and cohort in COHORTS_SHEET(play).cohorts:
            _add_type(play, cohort, play.listed("gang_types", type))
    for gang in purchase.gangs:
        recruit(play, CohortKind.GANG, gang)
    for expert in distinct_names(purchase.experts):
        recruit(play, CohortKind.EXPERT, expert)


@before(buy_at_random)
def _hire_at_random(play: Play, boxes: int) -> None:
    chance, affordable = play.frame.dice.chance(), boxes - boxes_marked(play) >= COHORT_NUMBERS(play).cohort_boxes
    cohorts = {CohortKind.GANG: list(COHORT_KINDS(play).gang_types), CohortKind.EXPERT: [suggested(play, Blank.EXPERT)]}
    if kind := chance.choice([None, *(kind for kind, types in cohorts.items() if any(types) and affordable)]):
        recruit(play, kind, chance.choice(cohorts[kind]))


@after(change_type)
def _dismiss(play: Play, crew_type: str) -> None:
    COHORTS_SHEET.at(play).set(cohorts={})


@before(reset_upgrades)
def _only_the_types_gang(play: Play) -> None:
    """Dismisses every cohort but the gang that comes with the crew's type, which keeps its name and traits."""
    gang = COHORTS_SHEET(play).cohorts.get(STARTING_GANG)
    COHORTS_SHEET.at(play).set(cohorts={})
    if type := _starting_gang(play):
        recruit(play, CohortKind.GANG, type, STARTING_GANG)
        if gang:
            COHORT.at(play, STARTING_GANG).set(name=gang.name, edges=gang.edges, flaws=gang.flaws)


@wraps(buy_afresh)
def _keep_details(inner: Callable[..., None], play: Play, picks: StartingUpgrades) -> None:
    """Keeps the name and traits of a cohort that is bought again, even an expert whose trade has been reworded."""
    old = {id: each for id, each in COHORTS_SHEET(play).cohorts.items() if id != STARTING_GANG}
    inner(play, picks)
    cohorts = {}
    for id, new in COHORTS_SHEET(play).cohorts.items():
        alike = [each for each in old if id != STARTING_GANG and old[each].kind is new.kind]
        same = [each for each in alike if old[each].types[:1] == new.types[:1]]
        if found := same or (alike if new.kind is CohortKind.EXPERT else []):
            cohorts[found[0]] = replace(old.pop(found[0]), types=new.types)
        else:
            cohorts[id] = new
    COHORTS_SHEET.at(play).set(cohorts=cohorts)


@wraps(starting_purchase)
def _with_cohorts(inner: Callable[..., StartingPurchase], play: Play) -> StartingPurchase:
    bought, cohorts = inner(play), COHORTS_SHEET(play).cohorts
    hired = [each for id, each in cohorts.items() if id != STARTING_GANG and each.types]
    purchase = replace(
        bought.purchase,
        gangs=tuple(each.types[0] for each in hired if each.kind is CohortKind.GANG),
        experts=tuple(each.types[0] for each in hired if each.kind is CohortKind.EXPERT),
        second_types={id: each.types[1] for id, each in cohorts.items() if each.types[1:]},
    )
    return replace(bought, purchase=purchase, gang=STARTING_GANG)


def _starting_gang(play: Play) -> str | None:
    return CREW_GANG(play, CREW(play).crew_type).starting_gang


def _add_type(play: Play, cohort: str, type: str) -> None:
    types, name, term = COHORT(play, cohort).types, cohort_name(play, cohort), Term("gang_types", type)
    if type.casefold() in map(str.casefold, types):
        raise Refused("type_held", msg("That is already a type of {name}.", name=name))
    if len(types) >= (most := COHORT_NUMBERS(play).cohort_types):
        play.forbid("too_many_types", msg("A cohort has at most {most} types.", most=most))
    COHORT.at(play, cohort).set(types=(*types, type))
    play.remark(msg("A new type for {name}: {type}", name=name, type=term))
