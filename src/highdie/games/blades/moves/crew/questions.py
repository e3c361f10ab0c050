"""What the crew's pages may ask of its rules."""

from collections import Counter
from collections.abc import Callable

from highdie.engine.schema import Record
from highdie.games.blades.moves.crew import (
    advancement,
    claims,
    cohort_harm,
    deals,
    development,
    founding,
    founding_steps,
    rep,
    upgrades,
    upkeep,
)
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortKind


class Bought(Record, frozen=True, kw_only=True):
    """What a new crew has chosen beyond what its type gives."""

    purchase: upgrades.Purchase
    spent: int
    boxes: int
    gang: str


def starting_purchase(play: Play) -> Bought:
    crew, given, gang = play.crew, play.crew_type.starting_upgrades, founding_steps.STARTING_GANG
    hired = [each for id, each in crew.cohorts.items() if id != gang and each.types]
    purchase = upgrades.Purchase(
        upgrades=dict(Counter(crew.upgrades) - Counter(given)),
        own_upgrades=crew.own_upgrades,
        gangs=tuple(each.types[0] for each in hired if each.kind is CohortKind.GANG),
        experts=tuple(each.types[0] for each in hired if each.kind is CohortKind.EXPERT),
        second_types={id: each.types[1] for id, each in crew.cohorts.items() if each.types[1:]},
    )
    free = upgrades.boxes_given(play)
    spent, boxes = upgrades.boxes_marked(play) - free, upgrades.boxes_earned(play) - free
    return Bought(purchase=purchase, spent=spent, boxes=boxes, gang=gang)


CREW_QUESTIONS: tuple[Callable[..., object], ...] = (
    advancement.open_abilities,
    claims.claim_map,
    claims.prison_map,
    claims.trains_gang,
    cohort_harm.armor_left,
    deals.coin_left,
    deals.unmet_factions,
    development.tier_price_lines,
    founding.crew_steps,
    founding_steps.open_contacts,
    founding_steps.open_operations,
    starting_purchase,
    rep.borrowed_turf,
    upgrades.has_rigging,
    upgrades.open_upgrades,
    upkeep.may_move_lair,
    upkeep.replacement_price,
)
