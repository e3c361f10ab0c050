"""A devil's bargain can cost the crew heat."""

from highdie.engine.bargains import PriceKind
from highdie.engine.words import msg
from highdie.games.blades.modules.heat.heat import add_heat

HEAT_PRICE = PriceKind(
    "heat", 10, lambda n: msg("{n} heat", n=n), lambda play, _id, price, _: add_heat(play, price.amount)
)
