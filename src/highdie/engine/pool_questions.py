"""A game declares the odds that are asked for by numbers of dice, such as `highdie odds action 0-7`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from highdie.engine.schema import JsonObject
from highdie.engine.words import Word


class Chart(NamedTuple):
    title: Word
    rows: Sequence[tuple[Word, Fraction]]


class Grid(NamedTuple):
    title: Word
    columns: Sequence[Word]
    rows: Sequence[tuple[Word, Sequence[Fraction]]]


class PoolAnswer(NamedTuple):
    data: object
    """A program is given this, as JSON."""
    charts: Sequence[Chart] = ()
    grids: Sequence[Grid] = ()


class Chances(Protocol):
    def odds(self, *paths: str) -> dict[Any, Fraction]:
        """Gives the distribution of a dotted path after a move, or the joint one of several."""


class Trial(NamedTuple):
    """A trial is called with a step, and tries it on a scratch table as the GM."""

    outcomes: Callable[[JsonObject], Chances]
    ids: Mapping[str, Collection[str]]

    def __call__(self, step: JsonObject) -> Chances:
        return self.outcomes(step)

    def any_of(self, kind: str) -> str:
        """Gives an entry of a kind that the table's packs have, for a roll in which it does not matter which."""
        return next(iter(self.ids[kind]), "")


ScratchTable = Callable[[Mapping[str, JsonObject]], Trial]
"""A scratch table is made from the fields of its characters, by id."""


class Pools(NamedTuple):
    """One argument of a question. Without a default, it must be given."""

    name: str
    default: str | None = None
    one_each: bool = False
    """Whether the argument lists a pool for each roller, so that it may repeat one and has no ranges."""


class PoolQuestion(Struct, frozen=True, eq=False):
    name: str
    arguments: Sequence[Pools]
    answer: Callable[..., PoolAnswer]


def pool_question(*arguments: Pools) -> Callable[[Callable[..., PoolAnswer]], PoolQuestion]:
    """Declares a kind of `highdie odds`, in a file among a plug-in's `rules`. The docstring is the command's help.

    The function takes a `ScratchTable`, and then a list of numbers of dice for each argument.
    """
    return lambda answer: PoolQuestion(answer.__name__.replace("_", "-"), arguments, answer)
