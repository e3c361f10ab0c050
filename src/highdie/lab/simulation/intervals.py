"""Estimates with their confidence intervals."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
_UNIT = 10**6
_AS_GOOD_AS_NORMAL = 2_000


class Estimate(NamedTuple):
    """An end is None where the runs do not bound it, and so is a median that lies beyond the last round."""

    value: float | None
    low: float | None
    high: float | None

    def within(self, most: float = math.inf) -> "Estimate":
        """Gives the estimate with its interval cut to what is possible, from zero to `most`."""
        if self.low is None or self.high is None:
            return self
        return Estimate(self.value, max(0.0, self.low), min(most, self.high))


class Sums:
    """A sample's sums, which are enough for its mean. They are whole millionths, so their order cannot change them."""

    __slots__ = ("count", "squares", "total")

    def __init__(self) -> None:
        self.count = self.total = self.squares = 0

    def add(self, value: float) -> None:
        units = round(value * _UNIT)
        self.count += 1
        self.total += units
        self.squares += units * units

    def mean(self, confidence: float = CONFIDENCE) -> Estimate:
        """Estimates the mean by Student's t."""
        n, mean = self.count, self.total / self.count / _UNIT
        if n < 2:
            return Estimate(mean, None, None)
        error = math.sqrt((n * self.squares - self.total**2) / (n * n * (n - 1))) / _UNIT
        margin = student(confidence, n - 1) * error
        return Estimate(mean, mean - margin, mean + margin)

    def share(self) -> Estimate:
        """Estimates the share of true in a sample of true and false."""
        return share(self.total // _UNIT, self.count)


def share(hits: int, runs: int) -> Estimate:
    """Estimates a share by Wilson's interval, which stays honest at none and at all."""
    z, p = _normal(CONFIDENCE), hits / runs
    centre, scale = p + z * z / (2 * runs), 1 + z * z / runs
    margin = z * math.sqrt(p * (1 - p) / runs + z * z / (4 * runs * runs))
    return Estimate(p, (centre - margin) / scale if hits else 0.0, (centre + margin) / scale if hits < runs else 1.0)


def median(by_round: Sequence[int], runs: int) -> Estimate:
    """Gives the first round by which half of the runs had got there, between the ranks that the sign test allows."""
    so_far, margin = list(accumulate(by_round)), _normal(CONFIDENCE) * math.sqrt(runs) / 2

    def ranked(rank: int) -> int | None:
        return next((round for round, count in enumerate(so_far) if count >= rank), None) if rank >= 1 else 0

    low = math.floor((runs + 1) / 2 - margin)
    return Estimate(ranked((runs + 1) // 2), ranked(low), ranked(runs + 1 - low))


@lru_cache(maxsize=256)
def student(confidence: float, freedom: int) -> float:
    """Gives the t within which that much of the distribution lies."""
    if freedom > _AS_GOOD_AS_NORMAL:
        return _normal(confidence)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < confidence else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _within(angle: float, freedom: int) -> float:
    """Gives the chance that |t| is below sqrt(freedom) × tan(angle), which is a finite series in the angle's cosine."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * series) * 2 / math.pi if odd else math.sin(angle) * series


def _normal(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)
