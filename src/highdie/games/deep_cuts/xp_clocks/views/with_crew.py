"""Builds the view models of the crew's xp clocks."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.upgrades import sold_for_coin
from highdie.games.blades.modules.crew.with_advancement import CREW_XP_SHEET
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.xp_clocks.store import clocks_words, full_clocks
from highdie.games.deep_cuts.xp_clocks.views import Store, Ware, ability_ware, store_of
from highdie.games.deep_cuts.xp_clocks.with_crew import CREW_CLOCK_NUMBERS, CREW_STORE, crew_ability_price


class CrewShop(Record, frozen=True):
    store: Store
    on_tracks: int
    wares: list[Ware]


def crew_shop(play: Play) -> CrewShop:
    full, numbers = full_clocks(play, CREW_STORE), CREW_CLOCK_NUMBERS(play)
    wares = [ability_ware(play, full)]
    if "cohorts" in play.rules.modules:
        price = numbers.cohort_clocks
        wares.append(Ware(msg("A new cohort"), clocks_words(price), {}, price <= full))
    if not sold_for_coin(play):
        price = numbers.upgrade_clocks
        hint = msg("{n} boxes, for {price}", n=CREW_NUMBERS(play).advance_boxes, price=clocks_words(price))
        wares.append(Ware(msg("Upgrades"), hint, {}, price <= full))
    return CrewShop(store_of(play, CREW_STORE.value(play)), CREW_XP_SHEET(play).xp, wares)


TRACK_VIEW = view_model("crew/xp.html")(crew_shop)
DIALOG_VIEW = view_model("dialogs/crew_xp.html")(crew_shop)
STEP_VIEW = view_model("aftermath/crew_xp.html")(crew_shop)


class CrewSpending(Record, frozen=True):
    abilities: list[tuple[str, Word]]
    """Each has its price, and the cheapest come first."""
    only_cohorts: bool


@view_model("forms/spend_crew_xp.html")
def crew_spending(play: Play) -> CrewSpending:
    left = (id for id in CREW_KINDS(play).crew_abilities if id not in CREW(play).abilities)
    prices = {id: crew_ability_price(play, id) for id in left}
    return CrewSpending(
        [(id, clocks_words(prices[id])) for id in sorted(prices, key=prices.__getitem__)], sold_for_coin(play)
    )
