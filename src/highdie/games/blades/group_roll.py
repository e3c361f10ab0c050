"""A group action's roll: a pool for each roller, read as one."""

from collections.abc import Mapping
from functools import partial, reduce
from typing import NamedTuple

from msgspec import Struct

from highdie.engine.dice import ONE_HAND, SIDES, Faces
from highdie.engine.distribution import Distribution
from highdie.engine.levels import Band
from highdie.engine.pools import Pool, Reading

CRITICAL_SIXES = 2


class GroupReading(Struct, frozen=True, cache_hash=True, gc=False):
    band: Band = Band.BAD
    """The best of the rollers' own bands."""
    failures: int = 0
    sixes: int = 0
    """Among all the rollers, counted as far as a critical needs. Those on zero dice do not count."""

    def joined(self, other: "GroupReading") -> "GroupReading":
        sixes = self.sixes + other.sixes
        return GroupReading(
            self.band if self.band.rank >= other.band.rank else other.band,
            self.failures + other.failures,
            sixes if sixes < CRITICAL_SIXES else CRITICAL_SIXES,
        )


class GroupRoll(NamedTuple):
    pools: Mapping[str, Pool]
    counts_sixes: bool = True
    """Without this, readings that differ only in `sixes` are one, and the odds play the move fewer times."""

    @property
    def sides(self) -> int:
        return max((pool.sides for pool in self.pools.values()), default=SIDES)

    def hands(self) -> dict[str, int]:
        return {roller: pool.thrown for roller, pool in self.pools.items()}

    def read(self, faces: Faces) -> GroupReading:
        each = (self._alone(self.pools[roller], reading) for roller, reading in self._readings(faces).items())
        return reduce(GroupReading.joined, each, GroupReading())

    def readings(self) -> Distribution[GroupReading]:
        alone = {pool: pool.readings().map(partial(self._alone, pool)) for pool in set(self.pools.values())}
        group, *others = [alone[pool] for pool in self.pools.values()] or [Distribution([(GroupReading(), 1)])]
        for each in others:
            group = group.combine(each, GroupReading.joined)
        return group

    def decisive(self, faces: Faces) -> dict[str, int]:
        return {roller: reading.highest for roller, reading in self._readings(faces).items()}

    def _readings(self, faces: Faces) -> dict[str, Reading]:
        return {roller: pool.read({ONE_HAND: faces[roller]}) for roller, pool in self.pools.items()}

    def _alone(self, pool: Pool, reading: Reading) -> GroupReading:
        sixes = (reading.highest >= pool.die.full) + reading.critical if pool.dice > 0 and self.counts_sixes else 0
        band = reading.band
        return GroupReading(band, int(band is Band.BAD), sixes)
