"""A devil's bargain can cost stress."""

from highdie.engine.bargains import PriceKind
from highdie.engine.words import msg
from highdie.games.blades.modules.stress.stress import take_stress

STRESS_PRICE = PriceKind(
    "stress",
    20,
    lambda n: msg("{n} stress", n=n),
    lambda play, id, price, _: take_stress(play, id, price.amount),
)
