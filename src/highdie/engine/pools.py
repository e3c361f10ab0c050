"""This module holds the pool of six-sided dice that is read by its highest die."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from highdie.engine.dice import ONE_HAND, Faces
from highdie.engine.distribution import Distribution
from highdie.engine.levels import Band

_BANDS = {face: Band.of(face) for face in range(1, 7)}


class Reading(Struct, frozen=True):
    highest: int
    critical: bool = False

    @property
    def band(self) -> Band:
        return Band.CRITICAL if self.critical else _BANDS[self.highest]


class Pool(NamedTuple):
    """A pool is so many dice. Zero or fewer are zero dice: two are thrown, the lower counts, and they never crit."""

    dice: int

    @property
    def thrown(self) -> int:
        return self.dice if self.dice > 0 else 2

    def hands(self) -> dict[str, int]:
        return {ONE_HAND: self.thrown}

    def read(self, faces: Faces) -> Reading:
        hand = faces[ONE_HAND]
        return Reading(max(hand), hand.count(6) > 1) if self.dice > 0 else Reading(min(hand))

    def readings(self) -> Distribution[Reading]:
        return _readings(max(self.dice, 0))

    def decisive(self, faces: Faces) -> dict[str, int]:
        return {ONE_HAND: self.read(faces).highest}


@lru_cache(maxsize=256)
def _readings(dice: int) -> Distribution[Reading]:
    if dice == 0:
        return Distribution((Reading(face), (7 - face) ** 2 - (6 - face) ** 2) for face in range(1, 7))
    one_six = dice * 5 ** (dice - 1)
    below_six = [(Reading(face), face**dice - (face - 1) ** dice) for face in range(1, 6)]
    return Distribution([*below_six, (Reading(6), one_six), (Reading(6, True), 6**dice - 5**dice - one_six)])
