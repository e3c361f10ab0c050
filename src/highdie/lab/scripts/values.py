"""Defines the types of the script language.

Each public method here is a method in scripts, under the same name and parameters.
"""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from highdie.engine import limits
from highdie.engine.distribution import Distribution
from highdie.engine.errors import Malformed, unknown
from highdie.engine.words import msg
from highdie.lab.scripts.weights import Die, die_of, mapped, ranked_total, total, weight_of


def within(name: str, value: int, low: int, high: int | None = None) -> int:
    if value < low:
        raise Malformed(msg("“{name}” must be at least {low}, not {value}.", name=name, low=low, value=value))
    if high is not None and value > high:
        raise Malformed(msg("“{name}” must be at most {high}, not {value}.", name=name, high=high, value=value))
    return value


@dataclass(frozen=True)
class IntBand:
    low: int | None
    high: int | None

    def __contains__(self, value: int) -> bool:
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)

    def __str__(self) -> str:
        return "IntBand({}..{})".format(*("" if end is None else end for end in (self.low, self.high)))


Spec = int | list[int] | IntBand


def matcher(spec: Spec | None) -> Callable[[int], bool]:
    if spec is None:
        return lambda _: True
    return ({spec} if isinstance(spec, int) else set(spec) if isinstance(spec, list) else spec).__contains__


@dataclass(frozen=True)
class Scale:
    labels: tuple[str, ...] = ()
    early: tuple[tuple[str, IntBand], ...] = ()
    late: tuple[tuple[str, IntBand], ...] = ()

    def step(self, label: str, band: IntBand | None = None, *, early: bool = False) -> Scale:
        if label in self.labels:
            raise Malformed(msg("The scale already has the label “{label}”.", label=label))
        added = ((label, band),) if band else ()
        return Scale((*self.labels, label), self.early + added * early, self.late + added * (not early))

    def __str__(self) -> str:
        return f"Scale({len(self.labels)} labels)"


def rank_on(scale: Scale, label: str) -> int:
    if label not in scale.labels:
        raise unknown(msg("label"), label, scale.labels)
    return scale.labels.index(label)


@dataclass(frozen=True)
class Outcomes:
    scale: Scale
    ranks: DieRoll

    def pmf(self, label: str) -> Fraction:
        return self.ranks.pmf(rank_on(self.scale, label))

    def p_at_least(self, label: str) -> Fraction:
        return self.ranks.p_ge(rank_on(self.scale, label))

    def p_at_most(self, label: str) -> Fraction:
        return self.ranks.cdf(rank_on(self.scale, label))

    def __str__(self) -> str:
        return f"Outcomes({len(self.scale.labels)} labels)"


def outcomes_of(scale: Scale, weighted: Iterable[tuple[str, int]]) -> Outcomes:
    weights = Distribution(weighted).weights
    return Outcomes(scale, DieRoll(die_of((rank_on(scale, label), weight) for label, weight in weights.items())))


@dataclass(frozen=True)
class ProbTable:
    rows: tuple[tuple[str, Fraction], ...]

    def __str__(self) -> str:
        return f"ProbTable({len(self.rows)} rows)"


@dataclass(frozen=True)
class DieRoll:
    die: Die

    def mean(self) -> Fraction:
        return Fraction(sum(face * weight for face, weight in self.die), weight_of(self.die))

    def pmf(self, value: int) -> Fraction:
        return self._chance(value)

    def p_ge(self, value: int) -> Fraction:
        return self._chance(IntBand(value, None))

    def cdf(self, value: int) -> Fraction:
        return self._chance(IntBand(None, value))

    def support_size(self) -> int:
        return len(self.die)

    def clamp(self, min: int, max: int) -> DieRoll:
        within("max", max, min)
        return DieRoll(mapped(self.die, lambda face: builtins.min(max, builtins.max(min, face))))

    def keep(self, spec: Spec) -> DieRoll:
        return self._given(spec, True)

    def remove(self, spec: Spec) -> DieRoll:
        return self._given(spec, False)

    def convert(self, spec: Spec, to: int) -> DieRoll:
        matches = matcher(spec)
        return DieRoll(mapped(self.die, lambda face: to if matches(face) else face))

    def ignore(self, spec: Spec) -> DieRoll:
        return self.convert(spec, 0)

    def bucket(self, scale: Scale, *bands: Spec) -> Outcomes:
        steps = list(zip(scale.labels, _bands(scale, bands), strict=True)) if bands else [*scale.early, *scale.late]

        def label(face: int) -> str:
            for name, band in steps:
                if face in band:
                    return name
            raise Malformed(msg("No band on the scale covers {total}, which can be rolled.", total=face))

        return outcomes_of(scale, ((label(face), weight) for face, weight in self.die))

    def _chance(self, spec: Spec) -> Fraction:
        return Fraction(weight_of(self.die, matcher(spec)), weight_of(self.die))

    def _given(self, spec: Spec, matching: bool) -> DieRoll:
        matches = matcher(spec)
        if left := die_of((face, weight) for face, weight in self.die if matches(face) == matching):
            return DieRoll(left)
        raise Malformed(msg("That leaves the roll with no outcome."))

    def __str__(self) -> str:
        return f"DieRoll(support={self.die[0][0]}..{self.die[-1][0]}, mean={decimal(self.mean(), 4)})"


def decimal(value: Fraction, places: int) -> str:
    whole, part = divmod(round(abs(value) * 10**places), 10**places)
    return f"{'-' * (value < 0)}{whole}.{part:0{places}}"


def _bands(scale: Scale, specs: tuple[Spec, ...]) -> list[IntBand]:
    bands = [spec for spec in specs if isinstance(spec, IntBand)]
    if len(bands) == len(specs) == len(scale.labels):
        return bands
    given = specs[0] if len(specs) == 1 and isinstance(specs[0], list) else specs
    cuts = [cut for cut in given if isinstance(cut, int)]
    if len(cuts) == len(given) == len(scale.labels) - 1 and all(a < b for a, b in pairwise(cuts)):
        return [IntBand(None, cut) for cut in (*cuts, None)]
    text = msg("Give a band for each of the scale’s {n} labels, or one fewer rising cut points.", n=len(scale.labels))
    raise Malformed(text)


@dataclass(frozen=True)
class DicePool:
    dice: tuple[Die, ...]

    def __post_init__(self) -> None:
        if len(self.dice) > limits.LAB_DICE:
            raise Malformed(msg("A pool holds at most {limit} dice.", limit=limits.LAB_DICE))

    def sum(self) -> DieRoll:
        return DieRoll(total(self.dice))

    def count(self, spec: Spec) -> DieRoll:
        return self._matching(spec)

    def order_stat(self, k: int) -> DieRoll:
        return DieRoll(ranked_total(self.dice, within("k", k, 1, len(self.dice)) - 1, 1))

    def middle_of(self, keep: int) -> DieRoll:
        spare = len(self.dice) - within("keep", keep, 1, len(self.dice))
        return DieRoll(ranked_total(self.dice, (spare + 1) // 2, keep))

    def keep(self, spec: Spec) -> DicePool:
        return self._each(lambda roll: roll.keep(spec))

    def remove(self, spec: Spec) -> DicePool:
        return self._each(lambda roll: roll.remove(spec))

    def convert(self, spec: Spec, to: int) -> DicePool:
        return self._each(lambda roll: roll.convert(spec, to))

    def ignore(self, spec: Spec) -> DicePool:
        return self.convert(spec, 0)

    def p_any(self, spec: Spec | None = None) -> Fraction:
        return self.p_at_least(1, spec)

    def p_none(self, spec: Spec | None = None) -> Fraction:
        return 1 - self.p_any(spec)

    def p_at_least(self, k: int, spec: Spec | None = None) -> Fraction:
        return self._matching(spec).p_ge(within("k", k, 0))

    def bucket(self, scale: Scale, *spec: Spec) -> Outcomes:
        return self.sum().bucket(scale, *spec)

    def _matching(self, spec: Spec | None) -> DieRoll:
        matches = matcher(spec)
        return DieRoll(total(mapped(die, matches) for die in self.dice))

    def _each(self, change: Callable[[DieRoll], DieRoll]) -> DicePool:
        return DicePool(tuple(change(DieRoll(die)).die for die in self.dice))

    def __str__(self) -> str:
        return f"DicePool({len(self.dice)} dice)"


Value = DieRoll | DicePool | IntBand | Scale | Outcomes | ProbTable
