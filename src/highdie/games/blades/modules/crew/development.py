"""The crew spends a full rep track to develop, and rolls its tier as a fortune roll."""

from typing import Annotated

from highdie.engine.errors import Refused
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.runtime.drafts import PERSONAL
from highdie.engine.schema import Count, Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.rep import rep_needed
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import TIER, tier_lines
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.fortune import Fortune
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold
from highdie.games.blades.targets import FOR_THE_CREW, Target

CREW_STAGE = Stage("crew", 60)
TO_TIER_PRICE = Target(
    "tier_price",
    msg("Change to the price of a tier"),
    msg("Adds coin to the price of a tier."),
    FOR_THE_CREW,
    amount=-2,
)
TO_HALF_TIER_PRICE = Target(
    "half_tier_price", msg("A tier costs half"), msg("Halves the price of a tier."), FOR_THE_CREW
)


TIER_COST = NamedFormula("tier_cost", msg("Coin for the next tier"), sheets=(), numbers=("tier",))


class Developed(Record, frozen=True, kw_only=True):
    price: int


def tier_price_lines(play: Play) -> list[Line]:
    """Gives the lines of the next tier's price. The halving comes before any discount."""
    tier, bonuses = CREW(play).tier + 1, crew_sheet_bonuses(play)
    price = max(0, Scope.of(play, tier=tier).formula(TIER_COST.id))
    halved = [line(source, -(price // 2)) for source, _ in bonuses.applying(TO_HALF_TIER_PRICE.id)[:1]]
    return [line(msg("Tier {tier}", tier=tier), price), *halved, *bonuses.lines(TO_TIER_PRICE.id)]


@move(by=ANYONE, drafted=True, occasion=ONCE)
def develop(play: Play, contributions: Annotated[dict[CharacterId, Count], PERSONAL] = {}) -> Developed:  # noqa: B006
    """Makes a weak hold strong, or buys the next tier: from `contributions`, then loot, then the crew's coin."""
    crew, needed = CREW(play), rep_needed(play)
    if crew.rep < needed:
        rule = msg("Developing takes {needed} rep, and the crew is {n} short.", needed=needed, n=needed - crew.rep)
        play.forbid("rep_short", rule)
    rising = crew.hold is Hold.STRONG
    if rising and crew.tier >= TIER.length(play):
        raise Refused("top_tier", msg("The crew is at the top tier with a strong hold, and can rise no further."))
    price = max(0, play.tally("price", tier_price_lines(play))) if rising else 0
    if (given := sum(contributions.values())) > price:
        raise Refused("overpaid", msg("That costs only {price} coin, not {given}.", price=price, given=given))
    for character, coin in contributions.items():
        if coin:
            play.need_agreement(character)
            pay_coin(play, character, coin)
    pay_crew_coin(play, price, paid=given)
    CREW.at(play).set(rep=0, tier=crew.tier + rising, hold=Hold.WEAK if rising else Hold.STRONG)
    outcome = msg("Tier {tier}", tier=CREW(play).tier) if rising else msg("Strong hold")
    play.tell(msg("The crew develops"), outcome)
    return Developed(price=price)


@move(by=ANYONE)
def tier_roll(play: Play, goal: Name = "", in_prison: bool = False, adjust: Number = 0) -> Fortune:
    """Makes a fortune roll on the crew's standing, as when its lair is put to the test."""
    dice, reading = roll_dice(play, FORTUNE_ROLL, tier_lines(play, in_prison), adjust)
    play.tell(
        msg("The crew rolls its tier: {goal}", goal=goal) if goal else msg("The crew rolls its tier"),
        Term("fortunes", reading.band),
    )
    return Fortune(dice=dice, highest=reading.highest, band=reading.band)
