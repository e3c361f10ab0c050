"""Makes ideas for the GM by filling the blanks in a pack's sentences with what the table holds.

An idea changes nothing. It is made from what every player can see, so it is safe to read aloud.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import product
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from highdie.engine import limits
from highdie.engine.contractions import filled_in
from highdie.engine.handles import AddedKinds
from highdie.engine.hooks import Contribution
from highdie.engine.moves import step
from highdie.engine.notebook import SUBJECT, SubjectKind
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, JsonObject, Level, Name, Record
from highdie.engine.state import ANY_PLAYER, CLOCK
from highdie.engine.viewer import capital
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word, msg

_BLANK = re.compile(r"\{(\w+)\}")
_MOST_BLANKS = 40
"""One idea fills no more than this, so lists that name each other come to an end."""
_ROUNDS = 12
_OWN_WEIGHT = 3
"""How much likelier the table's own people and troubles are than what any table could be given."""


class IdeaKind(StrEnum):
    BARGAIN = "bargain"
    COMPLICATION = "complication"
    NAME = "name"
    PREP = "prep"


class IdeaList(Record, frozen=True, kw_only=True):
    """Its `text` has one idea to a line, with `{blanks}` to fill and `|` between an idea's parts."""

    of: Id
    """What its lines are: `bargain`, `complication`, `name`, `prep`, `twist`, or the name of a blank that they fill."""
    price: Name = ""
    """What a bargain costs: `heat`, `stress`, `harm` or `tick`."""
    amount: Level = 1
    """How much of that it costs."""
    needs: tuple[Id, ...] = ()
    """The ingredients that the table must have, besides those in a line's blanks."""


class IdeaLists(Record, frozen=True, kw_only=True):
    ideas: dict[Id, IdeaList] = {}


IDEA_LISTS = AddedKinds(IdeaLists)


class Found(NamedTuple):
    words: Word
    source: Word = ""
    """Why this table was given it, such as "Moth's rival"."""
    id: str = ""


class Ingredient(Contribution, frozen=True):
    """Fills the blank named by its id. `find` takes a player's play and the character in question, if any."""

    id: str
    find: Callable[[Any, str | None], Iterable[Found]]
    own: bool = True
    """Whether it comes from this table's own story. Ideas that use such an ingredient come up more often."""


class Idea(NamedTuple):
    parts: tuple[str, ...]
    listed: IdeaList
    blanks: Mapping[str, Found]
    twist: str = ""

    @property
    def sources(self) -> tuple[Word, ...]:
        return tuple(each.source for each in self.blanks.values() if each.source)


@step
def in_the_scene(play: AnyPlay) -> list[str]:
    """Gives the characters whom an idea may be about."""
    return list(play.state.characters)


@step
def complication_move(play: AnyPlay, text: str, character: str | None, clock: str | None) -> JsonObject:
    """Gives the move that brings a complication into play."""
    return {"move": "say", "text": text}


def _threats(play: AnyPlay, _character: str | None) -> Iterator[Found]:
    for id, clock in CLOCK.all(play).items():
        if clock.danger and clock.name and clock.filled < clock.size and not (clock.archived or clock.hide_progress):
            yield Found(clock.name, msg("An open clock"), id)


def _met(play: AnyPlay, _character: str | None) -> list[Found]:
    people = (each for each in SUBJECT.all(play).values() if each.kind is SubjectKind.PERSON)
    return [Found(each.name, msg("From the notebook")) for each in people]


WHO = Ingredient("who", lambda play, character: [Found(play.who(character))] if character else [], own=False)
MATE = Ingredient("mate", lambda play, me: [Found(play.who(id)) for id in in_the_scene(play) if id != me], own=False)
THREAT = Ingredient("clock", _threats)
PERSON = Ingredient("person", _met)


def ideas(play: AnyPlay, kind: IdeaKind, seed: str, character: str | None = None) -> Iterator[Idea]:
    """Deals each idea that fits this table once, in the reader's language. The same seed deals the same ideas."""
    public = type(play)(play.rules, SeatView(play, ANY_PLAYER).known_state(), ANY_PLAYER)
    pantry, cast = _Pantry(public), [character] if character else in_the_scene(public)
    dealt, lines = [], pantry.lines.get(kind, [])
    # The few ways to write a name are all blanks, so each bears filling many times.
    for turn, (line, listed) in product(range(_ROUNDS if kind is IdeaKind.NAME else 1), lines):
        # A line has dice of its own, so a change at the table leaves the other lines as they were.
        random = Random(f"{seed} {turn} {line}")
        own = listed.needs or any(name in pantry.own for name in _BLANK.findall(line))
        dealt.append((random.random() ** (1 / _OWN_WEIGHT if own else 1), line, listed, random))
    for _, line, listed, random in sorted(dealt, key=lambda each: -each[0]):
        filling = _Filling(pantry, random, random.choice(cast) if cast else None)
        if (text := filling.line(line, listed)) is not None:
            parts = tuple(capital(part.strip()) for part in text)
            twist = filling.blank("twist") if kind is IdeaKind.PREP else ""
            if len(parts[0]) <= limits.NAME:
                yield Idea(parts, listed, filling.chosen, capital(twist or ""))


class _Pantry:
    """What ideas are made from: the packs' lines by subject, and the table's ingredients."""

    def __init__(self, play: AnyPlay) -> None:
        self.play, self.wording = play, play.rules.wording(secrets=False)
        self.ingredients = play.rules.each(Ingredient)
        self.own = {id for id, each in self.ingredients.items() if each.own}
        self.lines: dict[str, list[tuple[str, IdeaList]]] = {}
        for id, listed in IDEA_LISTS(play).ideas.items():
            lines = filter(None, map(str.strip, self.wording.term("ideas", id, "text").splitlines()))
            self.lines.setdefault(listed.of, []).extend((line, listed) for line in lines)

    def found(self, name: str, character: str | None) -> list[Found]:
        return list(self.ingredients[name].find(self.play, character)) if name in self.ingredients else []


class _Filling(Struct):
    """One idea as it is being made. A blank keeps its words throughout, and no two blanks get the same."""

    pantry: _Pantry
    random: Random
    character: str | None
    chosen: dict[str, Found] = {}
    tries: int = 0

    def line(self, line: str, listed: IdeaList) -> list[str] | None:
        """Gives a line's parts with their blanks filled, or None if the table lacks something that it needs."""
        before = dict(self.chosen)
        if any(self.blank(name) is None for name in (*listed.needs, *_BLANK.findall(line))):
            self.chosen = before
            return None
        words = {name: str(found.words) for name, found in self.chosen.items()}
        return [filled_in(part, words, self.pantry.wording) for part in line.split("|")]

    def blank(self, name: str) -> str | None:
        if name not in self.chosen:
            self.tries += 1
            if self.tries > _MOST_BLANKS:
                return None
            taken = {each.words for each in self.chosen.values()}
            fresh = (each for each in self._candidates(name) if each.words and each.words not in taken)
            if not (found := next(fresh, None)):
                return None
            self.chosen[name] = found
        return str(self.chosen[name].words)

    def _candidates(self, name: str) -> Iterator[Found]:
        """Gives the table's own first, most of the time, and then the packs'."""
        own, lines = self.pantry.found(name, self.character), self.pantry.lines.get(name, [])
        say = self.pantry.wording.say
        worded = (
            Found(say(each.words), capital(say(each.source)), each.id) for each in self.random.sample(own, len(own))
        )
        listed = filter(None, (self._inner(*each) for each in self.random.sample(lines, len(lines))))
        for source in (worded, listed) if self.random.randint(0, _OWN_WEIGHT) else (listed, worded):
            yield from source

    def _inner(self, line: str, listed: IdeaList) -> Found | None:
        """Fills a line that itself fills a blank. Its blanks are its own, so two strangers share no surname."""
        outer = dict(self.chosen)
        parts = self.line(line, listed)
        sources = [each.source for name, each in self.chosen.items() if name not in outer and each.source]
        self.chosen = outer
        return Found(parts[0][: limits.NOTE // _MOST_BLANKS], next(iter(sources), "")) if parts else None
