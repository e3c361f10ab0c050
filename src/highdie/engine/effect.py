"""What a roll's effect does to a clock, in any game with levels of effect."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Protocol, TypeVar

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.levels import Effect
from highdie.engine.modifiers import Line, line
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Sheet, Shown, replace
from highdie.engine.state import CLOCK, ClockId
from highdie.engine.words import Term


class Factor(StrEnum):
    POTENCY = "potency"
    QUALITY = "quality"
    SCALE = "scale"


class EffectNumbers(Protocol):
    """The game's packs must have these numbers."""

    limited_ticks: int
    standard_ticks: int
    great_ticks: int
    extreme_ticks: int


class Effective(Sheet, frozen=True, kw_only=True):
    """A roll that remembers what it applied, so that a later move can apply the difference."""

    effect: Shown[Effect]
    clock: Shown[ClockId | None] = None
    ticked: int = 0
    """Not shown, since it can tell how full a secret clock is."""


E = TypeVar("E", bound=Effective)


def assessed(effect: Effect, factors: Mapping[Factor, int]) -> list[Line]:
    """Gives the effect that the GM set, with the levels gained or lost to each factor."""
    lines = [line(Term("effects", effect), effect.rank)]
    if factors:
        lines += [line(Term("factors", factor), amount) for factor, amount in factors.items() if amount]
    return lines


def ticks_for(play: AnyPlay, effect: Effect) -> int:
    numbers: EffectNumbers = play.content.numbers
    return (0, numbers.limited_ticks, numbers.standard_ticks, numbers.great_ticks, numbers.extreme_ticks)[effect.rank]


def with_effect(play: AnyPlay, roll: E, effect: Effect) -> E:
    """Moves the roll's clock by the difference. Ticks that a full clock never took are not taken back."""
    due = ticks_for(play, effect)
    if effect.rank < roll.effect.rank:
        due = min(due, roll.ticked)
    clock = roll.clock
    moved = play.mark(SEGMENTS, clock, by=due - roll.ticked) if clock and clock in CLOCK.all(play) else 0
    return replace(roll, effect=effect, ticked=roll.ticked + moved)
