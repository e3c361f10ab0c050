"""Every bonus and penalty is a modifier: data with a target, a condition and a source."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from highdie.engine.schema import Record
from highdie.engine.words import Term, Word

Fact = str | int | bool
Facts = Mapping[str, Fact | None]
"""What the engine knows about the roll or moment in hand, such as its action and position."""


class Modifier(Record, frozen=True, kw_only=True):
    to: str
    """What it changes. A game lists its targets."""
    amount: int = 1
    when: dict[str, Fact | tuple[Fact, ...]] = {}
    """Each fact must have this value, or one of these."""
    offered: bool = False
    """Only the fiction knows whether it applies, so it waits to be named in a move's `use`."""
    chosen: str = ""
    """A fact that must equal what the holder chose when they took the source."""
    words: str = "when"
    """The field of the source's text that tells a player when it applies."""

    def fits(self, facts: Facts, choice: str = "") -> bool:
        for name, wanted in self.when.items():
            fact = facts.get(name, False)
            if not (fact in wanted if isinstance(wanted, tuple) else fact == wanted):
                return False
        return not self.chosen or facts.get(self.chosen) == choice


class Source(NamedTuple):
    """Something held that carries modifiers: an ability, a claim, an upgrade or an item."""

    term: Term
    modifiers: tuple[Modifier, ...]
    choice: str = ""


class Line(Record, frozen=True, kw_only=True):
    """One line of a breakdown."""

    source: Word
    amount: int


def line(source: Word, amount: int) -> Line:
    return Line(source=source, amount=amount)


def total(lines: Iterable[Line]) -> int:
    return sum(each.amount for each in lines)


class Bonuses:
    """The modifiers of some sources that fit the facts, with the offered ones that were taken."""

    def __init__(self, sources: Iterable[Source], facts: Facts, use: Collection[str] = ()) -> None:
        self._use = use
        self._fitting = [
            (source.term, modifier)
            for source in sources
            for modifier in source.modifiers
            if modifier.fits(facts, source.choice)
        ]

    def lines(self, to: str) -> list[Line]:
        return [line(term, modifier.amount) for term, modifier in self.applying(to)]

    def total(self, to: str) -> int:
        return total(self.lines(to))

    def offers(self) -> dict[Term, list[Modifier]]:
        """What could be turned on, by source."""
        offers: dict[Term, list[Modifier]] = {}
        for term, modifier in self._fitting:
            if modifier.offered:
                offers.setdefault(term, []).append(modifier)
        return offers

    def applying(self, *to: str) -> list[tuple[Term, Modifier]]:
        """The modifiers in force on any of some targets, each with its source."""
        fitting = ((term, each) for term, each in self._fitting if each.to in to)
        return [(term, each) for term, each in fitting if not each.offered or term.id in self._use]
