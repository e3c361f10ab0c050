"""Exact probability distributions, kept as integer weights."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Distribution(Generic[T]):
    """Outcomes with their weights, in the order first given. An outcome with no chance is left out."""

    __slots__ = ("weights",)

    def __init__(self, weighted: Iterable[tuple[T, int]]) -> None:
        weights: dict[T, int] = {}
        for outcome, weight in weighted:
            if weight:
                weights[outcome] = weights.get(outcome, 0) + weight
        self.weights: Mapping[T, int] = weights

    @staticmethod
    def of(weights: Mapping[U, int]) -> Distribution[U]:
        """Takes weights as they stand, so none of them may be zero."""
        made: Distribution[U] = Distribution(())
        made.weights = weights
        return made

    def map(self, read: Callable[[T], U]) -> Distribution[U]:
        weights: dict[U, int] = {}
        for outcome, ways in self.weights.items():
            value = read(outcome)
            weights[value] = weights.get(value, 0) + ways
        return Distribution.of(weights)

    def combine(self, other: Distribution[U], join: Callable[[T, U], V]) -> Distribution[V]:
        """Gives the distribution of `join` over this outcome and an independent one."""
        weights: dict[V, int] = {}
        others = list(other.weights.items())
        for ours, ways in self.weights.items():
            for theirs, their_ways in others:
                outcome = join(ours, theirs)
                weights[outcome] = weights.get(outcome, 0) + ways * their_ways
        return Distribution.of(weights)

    def fractions(self) -> dict[T, Fraction]:
        total = sum(self.weights.values())
        return {outcome: Fraction(weight, total) for outcome, weight in self.weights.items()}
