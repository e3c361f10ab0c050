"""A devil's bargain can tick a clock. Modules add other prices."""

from highdie.engine.common.clocks import tick_price

TICK_PRICE = tick_price()
