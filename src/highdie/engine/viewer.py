"""Declares the types through which a view model reads its page. The server implements them, so no game imports it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn, Protocol, TypedDict, TypeVar

from highdie.engine.schema import Json
from highdie.engine.state import Seat

T = TypeVar("T")

SheetView = Mapping[str, Json]
"""This is a sheet as the seat sees it, derived fields included. A field is worked out only when it is read."""


class Told(NamedTuple):
    """Describes one change. `owner`, `label` and `change` are its parts, for a page that lays them out itself."""

    owner: str
    label: str
    change: str
    sentence: str = ""
    tally: str = ""
    """This shows a number before and after the change."""

    def about(self, name: str) -> str:
        """Gives the sentence for a place that has already named its subject."""
        return capital(self.sentence.removeprefix(f"{capital(name)} ") if name else self.sentence)


class Objection(NamedTuple):
    code: str
    text: str
    overridable: bool


class Warned(NamedTuple):
    """Describes something grave that a move will or may do.

    `text` says which, and how likely it is if odds are shown.
    """

    text: str
    character: str | None
    certain: bool


class PromptView(TypedDict):
    """Describes an open prompt. A template also finds the prompt's own fields in it."""

    id: str
    prompt: str
    """This is the prompt's tag."""
    question: str
    owner: str
    owner_path: Sequence[str]
    seq: int | None
    """This is the number of the entry that opened it."""
    waits_on: str | None
    """This is the seat that must answer, or None if anyone may."""
    for_gm: bool
    can_wait: bool


class PriceView(TypedDict):
    kind: str
    amount: int
    clock: str | None
    name: str


class SuggestionView(TypedDict):
    param: str
    text: str
    seat: str
    by: str
    price: PriceView | None
    answered: bool


class DraftView(TypedDict):
    id: str
    seat: str
    move: str
    params: dict[str, Json]
    character: str | None
    mine: bool
    """This says whether the seat may change it at will, roll it or give it up."""
    offers: list[SuggestionView]
    agreed: list[str]
    allowed: list[str]
    faces: list[int] | dict[str, list[int]] | None
    plea: bool
    asks: list[str]
    asked: bool
    rows: dict[str, list[int]]


class BreakdownLine(TypedDict):
    source: str
    amount: int


class LoggedChange(TypedDict):
    path: str
    old: Json
    new: Json


class MoveView(TypedDict):
    """Describes one move of a log entry."""

    move: str
    params: dict[str, Json]
    result: Json
    text: str
    outcome: str
    remarks: list[str]
    faces: list[int] | dict[str, list[int]] | None
    decisive: dict[str, int]
    sides: int
    typed: bool
    breakdowns: dict[str, list[BreakdownLine]]


class PlainEntry(MoveView):
    """Describes a log entry as plain data, with the fields of its first move."""

    seq: int
    time: float
    seat: str
    by: str
    steps: list[MoveView]
    changes: list[LoggedChange]
    secret: bool
    anyway: bool
    reverts: list[int]


class ToldEntry(PlainEntry):
    told: list[Told]
    by_hand: bool
    """The entry corrects one value, so it needs no headline but that change."""
    folded: bool


class EntryView(ToldEntry):
    """Describes a log entry for one seat's page, with its changes `told` in sentences."""

    stands: bool
    may_undo: bool


class Outcome(Protocol):
    """Shows one way that a move can end, as the seat would see it."""

    @property
    def headline(self) -> str: ...
    @property
    def outcome(self) -> str: ...
    @property
    def remarks(self) -> list[str]: ...
    @property
    def asides(self) -> list[str]: ...
    @property
    def changes(self) -> list[Told]: ...
    def result(self, kind: type[T]) -> T: ...
    def read(self, path: str) -> Json: ...
    def breakdown(self, name: str) -> list[BreakdownLine]: ...


class Look(Protocol):
    """Previews what a move would do."""

    @property
    def objection(self) -> Objection | None: ...
    @property
    def passed(self) -> str: ...
    @property
    def warnings(self) -> list[Warned]: ...
    @property
    def first(self) -> Outcome | None: ...
    @property
    def exact(self) -> bool: ...
    @property
    def has_odds(self) -> bool: ...
    @property
    def hands(self) -> Mapping[str, int]: ...
    @property
    def certain(self) -> list[Told]: ...
    @property
    def success(self) -> Outcome | None: ...
    @property
    def asides(self) -> list[str]: ...
    def supposing(self, **change: object) -> "Look": ...
    def breakdown(self, name: str) -> list[BreakdownLine]: ...
    def odds(self, path: str) -> dict[Any, Fraction]: ...
    def chance(self, path: str, value: object = True) -> Fraction: ...
    def mean(self, path: str) -> float: ...
    def given(self, path: str, value: object) -> Outcome | None: ...
    def to(self, character: str) -> list[Told]: ...


class Viewer(Protocol):
    """Stands for the seat's screen, which a template calls `table`."""

    seat: Seat
    gm: bool
    watching: bool
    page_name: str

    @property
    def seats(self) -> Mapping[str, Seat]: ...
    @property
    def mine(self) -> list[str]: ...
    @property
    def prompts(self) -> list[PromptView]: ...
    @property
    def drafts(self) -> dict[str, DraftView]: ...
    def called(self, character: str) -> str: ...
    def sheet(self, *part: str) -> SheetView: ...
    def prompts_of(self, *owner: str) -> list[PromptView]: ...
    def waiting(self, acting_for: str | None = None, *, can_wait: bool = False) -> list[PromptView]: ...
    def log(self, count: int, before: int | None = None) -> Sequence[EntryView]: ...
    def entries(self, before: int | None = None) -> Iterator[EntryView]: ...
    def entry(self, seq: int) -> EntryView | None: ...
    def preview(self, step: Mapping[str, object]) -> Look: ...
    def typed(self, step: Mapping[str, object]) -> object: ...
    def preview_of(self, draft: DraftView) -> Look: ...
    def url(self, page: str, **query: str) -> str: ...
    def go(self, page: str, **query: str) -> NoReturn: ...


def pool_size(lines: Iterable[BreakdownLine]) -> int:
    """Gives the number of dice that a breakdown comes to, which is never below zero."""
    return max(0, sum(line["amount"] for line in lines))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
