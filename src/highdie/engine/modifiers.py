"""Every bonus and penalty is a modifier: data with a target, a condition and a source."""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import Struct, field

from highdie.engine.schema import Record
from highdie.engine.words import Term, Word

Fact = str | int | bool
Facts = Mapping[str, Fact | tuple[Fact, ...] | None]
"""What the engine knows about the roll or moment in hand, such as its action. A tuple holds several truths at once."""


class Modifier(Record, frozen=True, kw_only=True):
    to: str
    """What it changes, which is one of the game's targets."""
    amount: int = 1
    """By how much it changes that. Some targets are only on or off."""
    when: dict[str, Fact | tuple[Fact, ...]] = {}
    """Each fact must have this value, or one of these."""
    offered: bool = False
    """Whether a player must turn it on, by naming its entry in `use`, since only the story says if it applies."""
    chosen: str = ""
    """A fact, such as `action`, that must equal what the holder chose when they took the entry."""
    words: str = "when"
    """The field of the entry's words that tells a player when it applies."""
    if_: int | str = field(name="if", default="")
    """A formula that must hold as well."""

    def fits(self, facts: Facts, choice: str = "") -> bool:
        for name, wanted in self.when.items():
            if not matches(facts.get(name, False), wanted):
                return False
        return not self.chosen or matches(facts.get(self.chosen), choice)

    def applied(self) -> Self:
        """Hands itself to a rule for which it is in force. A simulation's modifiers take note of that."""
        return self


def matches(fact: Fact | tuple[Fact, ...] | None, wanted: Fact | tuple[Fact, ...]) -> bool:
    """Tells whether a fact, or any of several, has a value that a condition wants."""
    if isinstance(fact, tuple):
        return any(matches(each, wanted) for each in fact)
    return fact in wanted if isinstance(wanted, tuple) else fact == wanted


class ModifierSource(NamedTuple):
    """Something held that carries modifiers: an ability, a claim, an upgrade or an item."""

    term: Term
    modifiers: tuple[Modifier, ...]
    choice: str = ""
    dormant: bool = False
    """Whether its triggers do not run although it is held, as for an upgrade with boxes left."""


class Line(Record, frozen=True, kw_only=True):
    """One line of a breakdown: an amount, and where it comes from."""

    source: Word
    amount: int


def line(source: Word, amount: int) -> Line:
    return Line(source=source, amount=amount)


_AMOUNT = attrgetter("amount")


def total(lines: Iterable[Line]) -> int:
    return sum(map(_AMOUNT, lines))


class Holdings:
    """The modifiers of some sources, looked up by target.

    It can be kept for as long as the sources stay the same.
    """

    __slots__ = ("by_target", "conditional", "modifiers", "sources")

    def __init__(self, sources: Iterable[ModifierSource]) -> None:
        self.sources = tuple(sources)
        self.modifiers = [(source, modifier) for source in self.sources for modifier in source.modifiers]
        self.by_target: dict[str, list[tuple[ModifierSource, Modifier]]] = {}
        for held in self.modifiers:
            self.by_target.setdefault(held[1].to, []).append(held)
        self.conditional = any(modifier.if_ != "" for _, modifier in self.modifiers)


class Gathered(Struct, frozen=True, eq=False):
    """One holder's modifiers, which are kept for as long as `basis`, the fields that they came from, is the same."""

    basis: object
    own: tuple[ModifierSource, ...]
    held: Holdings
    """Those of `own`, and of what the holder shares with others."""


class Bonuses:
    """The modifiers that fit the facts of a moment, with the offered ones that were taken.

    `judge` says whether a modifier's `if` holds. `holder` is the character whose they are, if they are one's.
    """

    __slots__ = ("_by_target", "_judge", "_modifiers", "_use", "facts", "facts_by_target", "holder")

    def __init__(
        self,
        sources: Iterable[ModifierSource] | Holdings,
        facts: Facts,
        use: Collection[str] = (),
        judge: Callable[[Modifier], bool] | None = None,
        holder: str | None = None,
    ) -> None:
        held = sources if isinstance(sources, Holdings) else Holdings(sources)
        self._modifiers, self._by_target, self.facts, self._use = held.modifiers, held.by_target, facts, use
        self._judge, self.holder = judge, holder
        self.facts_by_target: Mapping[str, Facts] | None = None
        """The modifiers on these targets are asked about other facts, since they help to decide the usual ones."""

    def has(self, to: str) -> bool:
        """Tells whether any modifier has this target, whether or not it fits the moment."""
        return to in self._by_target

    def lines(self, to: str) -> list[Line]:
        return [line(term, modifier.amount) for term, modifier in self.applying(to)] if to in self._by_target else []

    def total(self, to: str) -> int:
        return total(self.lines(to)) if to in self._by_target else 0

    def offers(self) -> dict[Term, list[Modifier]]:
        """Gives what could be turned on, by source."""
        offers: dict[Term, list[Modifier]] = {}
        for source, modifier in self._modifiers:
            if modifier.offered and self._fits(source, modifier):
                offers.setdefault(source.term, []).append(modifier)
        return offers

    def applying(self, *to: str) -> list[tuple[Term, Modifier]]:
        """Gives the modifiers in force on any of some targets, each with its source."""
        held = self._by_target.get(to[0]) if len(to) == 1 else [each for each in self._modifiers if each[1].to in to]
        if not held:
            return []
        return [
            (source.term, each.applied())
            for source, each in held
            if (not each.offered or source.term.id in self._use) and self._fits(source, each)
        ]

    def _fits(self, source: ModifierSource, modifier: Modifier) -> bool:
        facts = self.facts_by_target.get(modifier.to, self.facts) if self.facts_by_target else self.facts
        fits = modifier.fits(facts, source.choice)
        return fits and (modifier.if_ == "" or (self._judge is not None and self._judge(modifier)))
