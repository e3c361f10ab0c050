"""How a module or a variant attaches to its game: it wraps the game's steps, and contributes to its lists."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec import Struct

from highdie.engine.errors import Malformed
from highdie.engine.moves import AnyMove, AnyStep, PlayT, Step
from highdie.engine.words import Message, Word, msg

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., object])
USUAL_ORDER = 50


class Wrap:
    """A wrapper of a step. Those of lower `order` lie further in, and a tie goes by the order of the plug-ins."""

    def __init__(self, step: AnyStep, wrapper: Callable[..., Any], order: int = USUAL_ORDER) -> None:
        if not isinstance(step, Step):
            name = getattr(step, "__qualname__", repr(step))
            raise Malformed(msg("“{name}” is not a step or a move, so it cannot be wrapped.", name=name))
        self.step, self.wrapper, self.order = step, wrapper, order

    def __call__(self, *args: object, **named: object) -> Any:
        return self.wrapper(*args, **named)


def wraps(
    step: Step[PlayT, P, R], order: int = USUAL_ORDER
) -> Callable[[Callable[Concatenate[Callable[..., R], PlayT, P], R]], Wrap]:
    """Declares a function that stands in for a step. It is called as `wrapper(inner, play, ...)`."""
    return lambda wrapper: Wrap(step, wrapper, order)


def before(
    step: Step[PlayT, P, R], order: int = USUAL_ORDER
) -> Callable[[Callable[Concatenate[PlayT, P], object]], Wrap]:
    """Declares a function that runs ahead of a step, with the step's arguments. The lowest `order` runs first."""

    def declare(rule: Callable[..., object]) -> Wrap:
        def wrapper(inner: Callable[..., R], *args: object, **named: object) -> R:
            rule(*args, **named)
            return inner(*args, **named)

        return Wrap(step, wrapper, 2 * USUAL_ORDER - order)

    return declare


def after(
    step: Step[PlayT, P, R], order: int = USUAL_ORDER
) -> Callable[[Callable[Concatenate[PlayT, P], object]], Wrap]:
    """Declares a function that follows a step, with the step's arguments. The lowest `order` runs first."""

    def declare(rule: Callable[..., object]) -> Wrap:
        def wrapper(inner: Callable[..., R], *args: object, **named: object) -> R:
            result = inner(*args, **named)
            rule(*args, **named)
            return result

        return Wrap(step, wrapper, order)

    return declare


class _Ordered:
    """What every contribution has. They are no fields here, so that each list can put them where it likes."""

    __slots__ = ()
    id: str
    order: int = USUAL_ORDER


class Contribution(Struct, _Ordered, frozen=True, eq=False):
    """One item of a list that a game keeps open, such as its phases. The list is a subclass, read with `rules.each`.

    An item takes the place of an earlier plug-in's with the same id.
    """

    kind: ClassVar[str] = ""
    """The name by which a `ref` means the ids of this list."""


class NamesMoves:
    """A declaration that does nothing without the moves that it names. By default its id is a move's name."""

    __slots__ = ()
    id: str

    def moves_named(self) -> tuple[str, ...]:
        return (self.id,)


class ViewContribution(Contribution, frozen=True):
    """An item of a list that no move reads. It may stand in a plug-in's `views`, which are imported on first use."""


class Condition(Contribution, frozen=True):
    """A fact that a modifier's `when` may ask about."""

    id: str
    type: Any
    label: Word = ""
    order: int = USUAL_ORDER


class FromContent(Contribution, frozen=True):
    """Makes more declarations for one table out of its packs. `build` takes the rules as far as they are made."""

    id: str
    build: Callable[[Any], Iterable[object]]
    order: int = USUAL_ORDER


class Rereading(Contribution, frozen=True):
    """Translates what an older pack wrote into today's terms. `translate` takes a kind and an entry as plain data."""

    id: str
    translate: Callable[[str, dict[str, Any]], dict[str, Any]]


class Ids(NamedTuple):
    """The ids that a `ref` of some kind may name at one table."""

    kind: str
    ids: Collection[str]


class Unneeded(NamedTuple):
    """Leaves a move out, because the table's packs give it nothing to do."""

    move: AnyMove


DORMANT_RULE = msg("This concerns a module that is off, so it does nothing.")


def module_is_off(name: str) -> Message:
    return msg("“{name}” belongs to a module that is off.", name=name)


class Flaw(NamedTuple):
    """A pack's rule that cannot do what it says. Its place is the keys and indexes that lead to it."""

    place: tuple[str | int, ...]
    problem: Message
    tolerated: bool = False
    """A pack that has it can still be installed, with a warning."""

    @property
    def dormant(self) -> bool:
        """Tells whether the rule is only waiting for a module to be turned on."""
        return self.problem.text in (DORMANT_RULE.text, module_is_off("").text)

    @property
    def unpayable(self) -> bool:
        """Tells whether it is in a price that cannot be taken until a module is turned on."""
        return self.dormant and (self.place[2:3] == ("pay",) or (self.place[0] == "prices" and len(self.place) > 2))

    @property
    def words(self) -> Message:
        return msg("{place}: {problem}", place=f"{self.place[0]}.{self.place[1]}", problem=self.problem)


class ContentCheck(Contribution, frozen=True):
    """A search for flaws in a table's content. `find` takes the table's rules."""

    id: str
    find: Callable[[Any], Iterable[Flaw]]
    order: int = USUAL_ORDER


class ViewModel(ViewContribution, frozen=True):
    """A function that works out what a template shows. Its id is the template's name."""

    id: str
    build: Callable[..., Struct | None]
    slot: str = ""
    order: int = USUAL_ORDER


def view_model(
    template: str, *, slot: str = "", order: int = USUAL_ORDER
) -> Callable[[Callable[..., Struct | None]], ViewModel]:
    """Declares the function whose result's fields are a template's variables. If it gives None, nothing is drawn.

    It takes the seat's play. Each further argument is found by its name among what the template is given, its
    form's parameters and its query, and is checked as a move's parameter is. An argument that is a `Params` class
    takes the whole form, or None while that is incomplete. With `slot`, the template is drawn wherever a page
    calls `table.slot` with that name.
    """
    return lambda build: ViewModel(template, build, slot, order)
