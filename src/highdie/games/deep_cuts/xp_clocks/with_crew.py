"""The crew keeps its xp in a store, and spends its full clocks."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import USUAL_ORDER, after, wraps
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.schema import Count, Record
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.crew.abilities import take_crew_ability
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS
from highdie.games.blades.modules.crew.copying import copy_crew_parts
from highdie.games.blades.modules.crew.sheet import CREW, crew_type_of
from highdie.games.blades.modules.crew.upgrades import buy, check_boxes, distinct_names, sold_for_coin
from highdie.games.blades.modules.crew.with_advancement import CREW_XP_SHEET, CrewAdvance, earn_crew_xp
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.deep_cuts.xp_clocks.spending import Spent
from highdie.games.deep_cuts.xp_clocks.store import (
    StoreFields,
    XpStore,
    ability_price,
    clocks_words,
    nothing_to_gather,
    pay_clocks,
    store_xp,
)


class CrewClockNumbers(Record, frozen=True, kw_only=True):
    cohort_clocks: Count = 2
    upgrade_clocks: Count = 2


CREW_STORE_SHEET = AddedFields("crew", StoreFields)
CREW_CLOCK_NUMBERS = AddedNumbers(CrewClockNumbers)
CREW_STORE = XpStore("crew.xp_store", msg("The crew's xp"))
CREW_SPENDING_TURNS = TurningPoints("crew_xp_clocks", late_moves=("spend_crew_xp",))


@wraps(earn_crew_xp)
def _into_the_store(_inner: Callable[..., None], play: Play, amount: int) -> None:
    store_xp(play, CREW_STORE, amount=amount)


@after(copy_crew_parts, order=USUAL_ORDER + 1)
def _copy_into_the_store(play: Play) -> None:
    CREW_STORE_SHEET.at(play).set(xp_store=CREW_XP_SHEET(play).xp)
    CREW_XP_SHEET.at(play).set(xp=0)


@move(by=ANYONE)
def gather_crew_xp(play: Play) -> None:
    """Moves what was marked on the crew's xp track into its clocks, as far as it fits."""
    marked = CREW_XP_SHEET(play).xp
    if not (moved := play.mark(CREW_STORE, by=marked)):
        raise nothing_to_gather()
    CREW_XP_SHEET.at(play).set(xp=marked - moved)
    play.tell(msg("The crew moves its xp into clocks"))


def crew_ability_price(play: Play, ability: str) -> int:
    own = crew_type_of(play).abilities
    return ability_price(play, veteran=bool(own) and ability in CREW_KINDS(play).crew_abilities and ability not in own)


@move(by=ANYONE, occasion=ONCE)
def spend_crew_xp(play: Play, advance: CrewAdvance) -> Spent:
    """Spends the crew's full xp clocks on an `ability`, a cohort, or upgrade boxes where those are not sold."""
    ability, boxes = play.listed("crew_abilities", advance.ability), buy(play, advance)
    if bool(ability) == bool(boxes):
        raise Refused("ability_or_boxes", msg("An advance buys either an ability or upgrade boxes. Choose one."))
    if ability:
        clocks = crew_ability_price(play, ability)
        take_crew_ability(play, ability, veteran=True)
    else:
        clocks = _boxes_price(play, advance, boxes)
        CREW.at(play).set(upgrade_advances=CREW(play).upgrade_advances + 1)
    pay_clocks(play, CREW_STORE, clocks=clocks)
    play.tell(msg("The crew advances"), Term("crew_abilities", ability) if ability else clocks_words(clocks))
    return Spent(clocks=clocks)


def _boxes_price(play: Play, advance: CrewAdvance, boxes: int) -> int:
    numbers, cohorts = CREW_CLOCK_NUMBERS(play), len(advance.gangs) + len(distinct_names(advance.experts))
    if not (any(advance.upgrades.values()) or distinct_names([*advance.own_upgrades, *advance.second_types.values()])):
        return cohorts * numbers.cohort_clocks
    if sold_for_coin(play):
        play.forbid("sold_for_coin", msg("At this table upgrades are bought with coin."))
    check_boxes(play, boxes, CREW_NUMBERS(play).advance_boxes)
    return numbers.upgrade_clocks
