"""Provides the dice, the ledger and the rules with which a move is made on traced values."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self, cast

from msgspec import Struct

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.dice import Faces, Roll
from highdie.engine.modifiers import Gathered
from highdie.engine.play import AnyPlay, Waivers
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import Seat
from highdie.lab.forecasts.tracing import Variable, for_each_value, plain

READINGS = 100
"""A roll with more readings has each of them played, which is then quicker than tracing them."""


class NotOneRoll(Exception):
    """The step is not one fresh roll, which its plain outcomes will put into words."""


class TracedDice:
    """These dice give one traced reading of a roll, so that one run stands for all that the move reads alike."""

    def __init__(self, reading: int) -> None:
        self._reading, self._rolled = reading, False
        self.variable: Variable | None = None
        self.weights: Sequence[int] = (1,)

    def roll(self, roll: Roll[Any]) -> tuple[Any, None]:
        if self._rolled or len(roll.hands()) > limits.ODDS_HANDS:
            raise NotOneRoll
        weights = plain(roll).readings().weights
        readings, self.weights, self._rolled = [*weights], [*weights.values()], True
        reading = readings[self._reading]
        if len(readings) > READINGS or not (type(reading) is int or isinstance(reading, Struct | tuple)):
            return reading, None
        self.variable = Variable(readings, is_reading=True)
        self.variable.at = self._reading
        return self.variable.traced, None

    def alike(self) -> int:
        """Gives a bit for each reading that would have gone the same way."""
        return sum(self.variable.bits) & ~self.variable.unlike if self.variable else 1 << self._reading

    def chance(self) -> Random:
        raise NotOneRoll

    def with_faces(self, *, typed: Faces | None = None, kept: Faces | None = None) -> "TracedDice":
        if typed or kept:
            raise NotOneRoll
        return self


class TracingLedger(Ledger):
    """Its plays stop a track at its ends for every value at once, so a clock that fills takes no run of its own."""

    @classmethod
    def like(cls, ledger: Ledger) -> Self:
        tracing = cls.__new__(cls)
        vars(tracing).update(vars(ledger))
        return tracing

    def play(self, seat: Seat, leave: Waivers | None = None) -> AnyPlay:
        play = super().play(seat, leave)
        vars(play)["within_ends"] = for_each_value(play.within_ends)
        return play


class _UntracedHoldings(dict[object, Gathered]):
    """Modifiers that were gathered from a traced number are not kept, since using them again would not read it."""

    def __setitem__(self, holder: object, kept: Gathered) -> None:
        if plain(kept.basis) is kept.basis:
            super().__setitem__(holder, kept)


class _RulesApart:
    """Wraps a table's rules with holdings of their own, so that no traced number reaches the table's."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self.holdings = rules, _UntracedHoldings(rules.holdings)

    def __getattr__(self, name: str) -> object:
        return vars(self).setdefault(name, getattr(self._rules, name))


def traced_rules(rules: Rules) -> Rules:
    return cast(Rules, _RulesApart(rules))
