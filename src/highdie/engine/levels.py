"""The ordered scales that Forged in the Dark games share."""

from enum import StrEnum
from functools import lru_cache
from typing import Self


class Scale(StrEnum):
    """An enum whose members run from worst to best. Compare them by `rank`."""

    rank: int

    def __init__(self, _value: str) -> None:
        self.rank = len(type(self).__members__)

    def shifted(self, steps: int) -> Self:
        """Gives the level that is so many steps better, stopping at either end."""
        if not steps:
            return self
        return _shifted(type(self), self.rank + steps)  # type: ignore[return-value]


@lru_cache(maxsize=256)
def _shifted(scale: type[Scale], rank: int) -> Scale:
    return list(scale)[max(0, min(len(scale) - 1, rank))]


class Band(Scale):
    BAD = "bad"
    PARTIAL = "partial"
    FULL = "full"
    CRITICAL = "critical"

    @staticmethod
    def of(face: int) -> "Band":
        """Gives the band of a single die."""
        return Band.FULL if face == 6 else Band.PARTIAL if face >= 4 else Band.BAD


class Position(Scale):
    DESPERATE = "desperate"
    RISKY = "risky"
    CONTROLLED = "controlled"


class Effect(Scale):
    ZERO = "zero"
    LIMITED = "limited"
    STANDARD = "standard"
    GREAT = "great"
    EXTREME = "extreme"
