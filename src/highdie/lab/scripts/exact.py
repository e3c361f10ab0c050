"""Keeps a script's floats exact.

Each one is a ticket for a fraction, and arithmetic is done on the fractions.
"""

from fractions import Fraction
from math import copysign, inf, nextafter

from highdie.engine.errors import Malformed
from highdie.engine.words import msg

BITS = 65_536
"""This is the longest denominator that is kept.

A loop that closes in on a square root doubles its length at each pass.
"""


class ExactFloats:
    """Maps floats to the fractions that they stand for.

    A float that was never handed out, such as the literal 0.1, stands for the decimal that it is written as.
    """

    def __init__(self) -> None:
        self._fractions: dict[float, Fraction] = {}
        self._floats: dict[Fraction, float] = {}
        self.rounded = False

    def fraction(self, ticket: float) -> Fraction:
        size = self._fractions.get(abs(ticket)) or Fraction(repr(abs(ticket)))
        return -size if ticket < 0 else size

    def ticket(self, value: Fraction) -> float:
        size = abs(in_float_range(value))
        if size.denominator.bit_length() > BITS:
            self.rounded = True
            size = Fraction(repr(float(size)))
        if size not in self._floats:
            self._floats[size] = self._free_float(size)
            self._fractions[self._floats[size]] = size
        return copysign(self._floats[size], float(value))

    def _free_float(self, size: Fraction) -> float:
        """Gives the nearest float that means nothing else: a chance just short of 1 must not be handed out as 1.0."""
        ticket = float(size)
        away = inf if size > Fraction(_short(ticket)) else 0
        while ticket in self._fractions or (_could_be_written(ticket) and Fraction(repr(ticket)) != size):
            ticket = nextafter(ticket, away)
        return ticket


def in_float_range(value: Fraction) -> Fraction:
    if abs(value) > 1e300:
        raise Malformed(msg("That number is too large for a float."))
    return value


def _short(number: float) -> str:
    return f"{number:.12g}" if number > 1e-300 else "0"


def _could_be_written(number: float) -> bool:
    return float(_short(number)) == number
