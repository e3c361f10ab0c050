"""For exact odds, the move itself is run once for each reading of its roll."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, TypeVar

import msgspec

from highdie.engine import limits
from highdie.engine.dice import Dice, Faces, Roll, sides_of
from highdie.engine.distribution import Distribution
from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

R = TypeVar("R", bound=Hashable)


class Enumerator:
    """Dice that give one reading for each run of a move, until every reading has been given."""

    def __init__(self, guess: int = 1) -> None:
        self._guess = guess
        self.weight = 1
        self.inexact = False
        self._left: list[tuple[Any, int]] | None = None
        self._rolled = False
        self._given: Faces = {}
        self.guessed = False
        """Some dice were given the face `guess` so that the move could go on."""

    def roll(self, roll: Roll[R]) -> tuple[R, None]:
        hands = roll.hands()
        self.inexact |= self._rolled or len(hands) > limits.ODDS_HANDS
        self._rolled = True
        if self.inexact:
            given = {hand: self._given.get(hand, ())[:count] for hand, count in hands.items()}
            self.guessed |= any(len(given[hand]) < count for hand, count in hands.items())
            guess = min(self._guess, sides_of(roll))
            return roll.read({hand: (*given[hand], *[guess] * count)[:count] for hand, count in hands.items()}), None
        if self._left is None:
            self._left = list(roll.readings().weights.items())[::-1]
        reading, self.weight = self._left.pop()
        return reading, None

    def chance(self) -> Random:
        self.inexact = True
        return Random(0)

    def with_faces(self, *, typed: Faces | None = None, kept: Faces | None = None) -> "Enumerator":
        self.inexact |= bool(typed or kept)
        self._given = kept or {}
        return self

    def again(self) -> bool:
        self._rolled = False
        return bool(self._left) and not self.inexact


class Outcomes:
    """Every way that a move can end. `make` plays it from the same start with the dice that it is given."""

    def __init__(self, make: Callable[[Dice], AnyPlay]) -> None:
        dice = Enumerator()
        self.plays: list[tuple[AnyPlay, int]] = []
        while not self.plays or dice.again():
            self.plays.append((make(dice), dice.weight))
        self.exact = not dice.inexact
        if dice.guessed:
            # Without odds, the worst and the best dice still tell what hangs on them.
            self.plays.append((make(Enumerator(guess=limits.DIE_SIDES)), 1))

    def check_exact(self) -> None:
        roll = self.plays[0][0].frame.roll
        if roll and len(roll.hands()) > limits.ODDS_HANDS:
            raise Refused("no_odds", msg("Odds are for at most {limit} rollers.", limit=limits.ODDS_HANDS))
        if not self.exact:
            raise Refused("no_odds", msg("Odds are for one fresh roll, which this move is not."))

    def odds(self, *paths: str) -> dict[Any, Fraction]:
        """Gives the distribution of a dotted path as the mover sees it, or the joint one of several."""
        self.check_exact()

        def read(sight: SeatView) -> Hashable:
            if len(paths) == 1:
                return hashable(sight.read(paths[0]))
            return tuple([hashable(sight.read(path)) for path in paths])

        return Distribution((read(sight), weight) for sight, weight in self._sights).fractions()

    @cached_property
    def _sights(self) -> list[tuple[SeatView, int]]:
        return [(SeatView(play), weight) for play, weight in self.plays]


def hashable(value: object) -> Hashable:
    if isinstance(value, list):
        return tuple(map(hashable, value))
    return msgspec.json.encode(value, order="sorted").decode() if isinstance(value, dict) else value


def as_key(value: Hashable) -> str:
    """Gives an outcome as a key in JSON: a string as it is, and anything else as its JSON."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
