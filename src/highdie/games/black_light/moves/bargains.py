"""A Devil's Bargain can cost Stress or tick a clock. Its price in harm is the engine's."""

from highdie.engine.bargains import PriceKind
from highdie.engine.common.clocks import tick_price
from highdie.engine.words import msg
from highdie.games.black_light.moves.stress import take_stress

TICK_PRICE = tick_price()
STRESS_PRICE = PriceKind(
    "stress",
    20,
    lambda n: msg("{n} Stress", n=n),
    lambda play, id, price, _: take_stress(play, id, price.amount),
)
