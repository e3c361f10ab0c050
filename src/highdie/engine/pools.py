"""The pool of dice that is read by its highest die."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from highdie.engine.dice import ONE_HAND, SIDES, Faces
from highdie.engine.distribution import Distribution
from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.words import Word, msg

# Python 3.11 takes as long to read a member from its enum as to call a function.
_BAD, _PARTIAL, _FULL, _CRITICAL = Band


class Die(Struct, frozen=True, cache_hash=True):
    """The die that a table throws, with the lowest faces that are a partial and a full success."""

    sides: int = SIDES
    partial: int = 4
    full: int = 6

    def band(self, face: int) -> Band:
        return _FULL if face >= self.full else _PARTIAL if face >= self.partial else _BAD

    def lowest(self, band: Band) -> int:
        """Gives the lowest face that a roll of some band can have as its highest."""
        return (1, self.partial, self.full, self.full)[band.rank]

    def span(self, band: Band) -> Word:
        """Gives the faces of a band as a table prints them, such as 4–5."""
        low, high = self.lowest(band), (self.partial - 1, self.full - 1, self.sides, self.sides)[band.rank]
        return msg("{low}–{high}", low=low, high=high) if high > low else low


D6 = Die()


def die_of(numbers: object) -> Die:
    """Gives the die that a game's numbers describe, which is the usual one if they say nothing of it."""
    usual = {"die_sides": D6.sides, "partial_face": D6.partial, "full_face": D6.full}
    die = Die(*(getattr(numbers, name, face) for name, face in usual.items()))
    if not die.partial <= die.full <= die.sides:
        problem = msg(
            "A die of {sides} sides cannot give a partial success from {partial} and a full one from {full}.",
            sides=die.sides,
            partial=die.partial,
            full=die.full,
        )
        raise Malformed(problem)
    return die


class Reading(Struct, frozen=True):
    highest: int
    critical: bool = False
    die: Die = D6

    @property
    def band(self) -> Band:
        return _CRITICAL if self.critical else self.die.band(self.highest)


class Pool(NamedTuple):
    """A pool is so many dice. Zero or fewer are zero dice: two are thrown, the lower counts, and they never crit."""

    dice: int
    die: Die = D6

    @property
    def sides(self) -> int:
        return self.die.sides

    @property
    def thrown(self) -> int:
        return self.dice if self.dice > 0 else 2

    def hands(self) -> dict[str, int]:
        return {ONE_HAND: self.thrown}

    def read(self, faces: Faces) -> Reading:
        hand = sorted(faces[ONE_HAND])
        if self.dice <= 0:
            return Reading(hand[0], die=self.die)
        return Reading(hand[-1], len(hand) > 1 and hand[-2] >= self.die.full, self.die)

    def readings(self) -> Distribution[Reading]:
        return _readings(max(self.dice, 0), self.die)

    def decisive(self, faces: Faces) -> dict[str, int]:
        return {ONE_HAND: (max if self.dice > 0 else min)(faces[ONE_HAND])}


@lru_cache(maxsize=256)
def _readings(dice: int, die: Die) -> Distribution[Reading]:
    faces = range(1, die.sides + 1)
    if dice == 0:
        return Distribution((Reading(face, die=die), 2 * (die.sides - face) + 1) for face in faces)
    alone = dice * (die.full - 1) ** (dice - 1)
    weights, below = {}, 0
    for face in faces:
        throws = face**dice - below
        below += throws
        if plain := throws if face < die.full else alone:
            weights[Reading(face, False, die)] = plain
        if throws > plain:
            weights[Reading(face, True, die)] = throws - plain
    return Distribution.of(weights)
