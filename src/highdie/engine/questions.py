"""The questions that a game or a variant offers the lab.

Each sets up a scratch table and says which moves to try.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from msgspec import Meta

from highdie.engine.levels import Band
from highdie.engine.moves import GM, AnyMove, move
from highdie.engine.pool_questions import Chances
from highdie.engine.schema import JsonObject
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Word, msg


class _Stage(Protocol):
    """The part of a `Play` with which a question adds a character."""

    state: Any

    def fresh_id(self, prefix: str, taken: Collection[str] = ()) -> str: ...

    def add(self, part: str, id: str | None, /, **fields: object) -> str: ...


Odds = Mapping[Any, Fraction]
LAST_ROLL = "last_roll"


class Ending(NamedTuple):
    label: Word
    tone: Band = Band.FULL
    """The band whose colour it is drawn in."""


class Option(NamedTuple):
    """One way to open a turn. A move of its own, with no parameters, can stand for a ruling."""

    label: Word
    step: JsonObject | AnyMove


class Mark(NamedTuple):
    """One thing that a player looks at to know where they stand. `terms` names a value that is no number."""

    id: str
    label: Word
    value: int | str
    terms: str = ""


Caption = Callable[[Callable[[JsonObject], Chances]], Word]
"""Gives a sentence that says what is really rolled. It is handed a way to try a step."""


@dataclass(frozen=True, kw_only=True)
class Playout:
    """Play over many turns. Each function reads the state alone, so that equal states can be merged."""

    stop: Callable[[Any], str | None]
    """The id of the ending that has been reached, if one has. It is asked once nothing is left to answer."""
    endings: Mapping[str, Ending]
    answer: Callable[[Any], JsonObject | None] = lambda _: None
    """The next step within a turn, such as the answer to a prompt. It is also asked before the first turn."""
    unit: Word = msg("Rolls")  # noqa: RUF009
    bookkeeping: Collection[str] = (LAST_ROLL,)
    """Fields whose differences do not bear on later turns."""
    clocks: Sequence[str] = ()
    """The clocks to draw beside the answer."""
    tracks: Sequence[tuple[Track, tuple[str, ...]]] = ()
    """The other tracks that it moves, with their keys. One run of a move serves many values of these and the clocks."""
    caption: Caption | None = None

    def options_at(self, play: object) -> Mapping[str, Option]:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Course(Playout):
    """A course has one way to play each turn."""

    turn: Callable[[Any], JsonObject]
    """The step that opens the next turn."""

    def options_at(self, play: object) -> Mapping[str, Option]:
        return {"": Option("", self.turn(play))}


@dataclass(frozen=True, kw_only=True)
class Dilemma(Playout):
    """A dilemma offers choices, and asks which of them make one ending likeliest."""

    options: Callable[[Any], Mapping[str, Option]]
    """The ways to open the next turn, by id. The first is the usual one, which is taken when no choice is made.

    Any other is left out where the rules refuse it, or where it is sure to do something grave, as a trauma is.
    """
    wanted: str
    """The id of the ending to play for."""
    marks: Callable[[Any], Sequence[Mark]]
    """The policy is drawn as grids, with the first mark across and the second down, one for each value of the rest."""
    baseline: tuple[str, Word]
    """An id and a name for making no choice."""

    def options_at(self, play: object) -> Mapping[str, Option]:
        return self.options(play)


class Scenario(NamedTuple):
    """A scenario is one of the set-ups that a comparison tries."""

    label: Word
    step: JsonObject
    changes: JsonObject = {}
    """Values that are set first, by dotted path."""


Setup = Scenario
"""The released name of `Scenario`."""


class Measure(NamedTuple):
    """Something to give odds on, named by a dotted path of the view or of the `result`."""

    path: str
    title: Word
    terms: str = ""
    """The kind of term that names its values."""
    alarm: str = ""
    """A path that is true of the outcomes to draw as harmful."""


@dataclass(frozen=True, kw_only=True)
class Choice:
    """One move under several set-ups, to be compared."""

    setups: Mapping[str, Scenario]
    measures: Sequence[Measure]
    finding: Callable[[Mapping[str, Mapping[str, Odds]]], Word] | None = None
    """Sums up the odds, which it is given by set-up and then by path."""
    caption: Caption | None = None


class QuestionKind(StrEnum):
    LADDER = "ladder"
    COMPARISON = "comparison"
    FORECAST = "forecast"
    BEST_PLAY = "best_play"


class Question(NamedTuple):
    kind: QuestionKind
    title: Message
    about: Message
    move: AnyMove
    """The question is written like a move, so its signature is the schema of its settings."""
    needs: Collection[str] = ()
    """The modules without which it is not asked."""

    @property
    def name(self) -> str:
        return self.move.name.replace("_", "-")


def forecast(
    title: Message, about: Message, needs: Collection[str] = ()
) -> Callable[[Callable[..., Course]], Question]:
    return _declaring(QuestionKind.FORECAST, title, about, needs)


def dilemma(
    title: Message, about: Message, needs: Collection[str] = ()
) -> Callable[[Callable[..., Dilemma]], Question]:
    return _declaring(QuestionKind.BEST_PLAY, title, about, needs)


def comparison(
    title: Message, about: Message, needs: Collection[str] = ()
) -> Callable[[Callable[..., Choice]], Question]:
    return _declaring(QuestionKind.COMPARISON, title, about, needs)


def ladder(title: Message, about: Message, needs: Collection[str] = ()) -> Callable[[Callable[..., Choice]], Question]:
    """Declares a comparison so basic to the game that the Lab page always shows it."""
    return _declaring(QuestionKind.LADDER, title, about, needs)


def setting(
    label: Message,
    low: int | None = None,
    high: int | None = None,
    *,
    terms: str = "",
    blank: Word = "",
    needs: str = "",
    unless: str = "",
    module: str = "",
    usual: Callable[[Any], object] | None = None,
) -> Meta:
    """Marks a question's parameter: a number from `low` to `high`, a flag, an enum named by `terms`, or an id.

    It counts only while the setting that it `needs` has a value, and `unless` that one has.
    `blank` says what None stands for. With `module`, it is offered only while that module is on.
    `usual` takes the play, and gives the value that a table's Lab starts with.
    """
    extra = {"label": label, "terms": terms, "blank": blank, "needs": needs, "unless": unless, "module": module}
    return Meta(ge=low, le=high, extra=extra | {"usual": usual})


def stand_in(play: _Stage, **fields: object) -> str:
    """Adds a character with a blank sheet."""
    return play.add("characters", play.fresh_id("anyone", play.state.characters), **fields)


def in_a_hundred(odds: Odds, *values: object) -> int:
    """Gives a chance in a hundred, never rounded to nothing or to a certainty that is not one."""
    chance = sum(odds.get(value, 0) for value in values)
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def mean(odds: Odds) -> Fraction:
    return sum((value * chance for value, chance in odds.items()), Fraction())


def _declaring(
    kind: QuestionKind, title: Message, about: Message, needs: Collection[str]
) -> Callable[[Callable[..., Any]], Question]:
    return lambda rule: Question(kind, title, about, move(by=GM)(rule), needs)
