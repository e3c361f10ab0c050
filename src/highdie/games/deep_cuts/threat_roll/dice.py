"""A threat roll's dice are counted by band, since each threat is given a die of its own."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from msgspec import Struct

from highdie.engine.dice import ONE_HAND, Faces
from highdie.engine.distribution import Distribution
from highdie.engine.levels import Band
from highdie.engine.pools import D6, Die, Pool

_PAIR = 2


class ThreatReading(Struct, frozen=True):
    dealt: tuple[Band, ...]
    """Each threat has a die, the best first. At zero dice the first is the lower of two, whatever the rest show."""
    sixes: int

    @property
    def band(self) -> Band:
        """Gives what the best die would be in any other roll."""
        return Band.CRITICAL if self.sixes > 1 else max(self.dealt, key=lambda each: each.rank)


class ThreatPool(NamedTuple):
    """Throws `dice` for the first threat, and one more for each other. At zero, the first two are a pair."""

    dice: int
    threats: int = 1
    die: Die = D6

    @property
    def sides(self) -> int:
        return self.die.sides

    def hands(self) -> dict[str, int]:
        return {ONE_HAND: (self.dice or _PAIR) + self.threats - 1}

    def read(self, faces: Faces) -> ThreatReading:
        bands = [self.die.band(face) for face in self._counting(faces)]
        return ThreatReading(tuple(bands[: self.threats]), bands.count(Band.FULL))

    def readings(self) -> Distribution[ThreatReading]:
        return _readings(self)

    def decisive(self, faces: Faces) -> dict[str, int]:
        return {ONE_HAND: self._counting(faces)[0]}

    def _counting(self, faces: Faces) -> list[int]:
        hand = faces[ONE_HAND]
        if self.dice:
            return sorted(hand, reverse=True)
        return [min(hand[:_PAIR]), *sorted(hand[_PAIR:], reverse=True)]


@lru_cache(maxsize=256)
def _readings(pool: ThreatPool) -> Distribution[ThreatReading]:
    others = pool.threats - 1
    if pool.dice:
        return Distribution(_counts(pool.dice + others, pool.threats, pool.die))
    lower = Pool(0, pool.die).readings().map(lambda each: each.band)
    return lower.combine(
        Distribution(_counts(others, others, pool.die)),
        lambda first, rest: ThreatReading((first, *rest.dealt), rest.sixes + (first is Band.FULL)),
    )


def _counts(dice: int, dealt: int, die: Die) -> Iterator[tuple[ThreatReading, int]]:
    """Gives each way that the dice can fall into bands, with the number of throws that do so."""
    for full in range(dice + 1):
        for partial in range(dice - full + 1):
            bad = dice - full - partial
            faces = (die.sides - die.full + 1) ** full * (die.full - die.partial) ** partial * (die.partial - 1) ** bad
            bands = (Band.FULL,) * full + (Band.PARTIAL,) * partial + (Band.BAD,) * bad
            yield ThreatReading(bands[:dealt], full), comb(dice, full) * comb(dice - full, partial) * faces
