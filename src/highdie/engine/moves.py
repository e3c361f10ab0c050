"""Declares moves, and the named steps of a rule that a variant may wrap."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar, get_type_hints

from msgspec import defstruct
from msgspec.structs import asdict

from highdie.engine.schema import Record

P = ParamSpec("P")
R = TypeVar("R")


class _Wrappers(Protocol):
    @property
    def wrapped(self) -> Mapping[AnyStep, Callable[..., Any]]: ...


class _HasRules(Protocol):
    """The part of a `Play` that a step uses."""

    @property
    def rules(self) -> _Wrappers: ...


PlayT = TypeVar("PlayT", bound=_HasRules)


class Params(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A move's parameters. A move whose one argument is of such a class takes that class's fields."""


class Who(NamedTuple):
    """Who may make a move. The GM always may."""

    players: bool
    holder_of: str = ""
    """The parameter that names the character whom a player must hold. Left empty, it names nobody."""


GM = Who(players=False)
ANYONE = Who(players=True)
OWNER = Who(players=True, holder_of="character")


def owner_of(parameter: str) -> Who:
    return Who(players=True, holder_of=parameter)


class Occasion(NamedTuple):
    """What a move is made once for. Only someone who knows of the first time can make it a second time."""

    per: tuple[str, ...] = ()
    """The parameters that tell one occasion from another, such as the character. Without any, the table has one."""
    over: Callable[[Any, Any], object] | None = None
    """Whether the state shows that it has passed. It takes the play, and the parameters if there is a `per`."""
    shared_with: tuple[str, ...] = ()
    """The names of other moves that use it up."""


ONCE = Occasion()


class Step(Generic[PlayT, P, R]):
    """A named part of a rule, which can be wrapped. A wrapper is called as `wrapper(inner, play, ...)`."""

    def __init__(self, rule: Callable[Concatenate[PlayT, P], R]) -> None:
        self.rule = rule

    if TYPE_CHECKING:

        def __call__(self, play: PlayT, /, *args: P.args, **kwargs: P.kwargs) -> R: ...

    else:

        def __call__(self, /, *args, **kwargs):
            # A roll calls fifteen steps, so their arguments are passed on without being packed again.
            rule = args[0].rules.wrapped.get(self, self.rule)
            return rule(*args, **kwargs) if kwargs else rule(*args)


step = Step


class Move(Step[PlayT, P, R]):
    """A named rule whose signature is its only schema. Other rules may call it like a function."""

    def __init__(
        self,
        rule: Callable[Concatenate[PlayT, P], R],
        name: str,
        by: Who,
        aloud: bool,
        drafted: bool,
        interim: bool,
        occasion: Occasion | None = None,
        anonymous: bool = False,
    ):
        super().__init__(rule)
        self.name = name or rule.__name__
        self.by = by
        self.aloud = aloud
        self.drafted = drafted
        self.interim = interim
        self.occasion = occasion
        self.anonymous = anonymous
        self.summary = inspect.getdoc(rule) or ""

    @cached_property
    def params(self) -> type[Params]:
        if self._whole:
            return self._whole
        fields: list[Any] = [
            (name, hint) if default is inspect.Parameter.empty else (name, hint, default)
            for name, hint, default in self._arguments
        ]
        title = self.name.title().replace("_", "") + "Params"
        built: Any = defstruct(title, fields, bases=(Params,), kw_only=True, module=self.rule.__module__)
        return built  # type: ignore[no-any-return]

    def make(self, play: PlayT, params: Params) -> R:
        call: Callable[..., R] = self
        if self._whole:
            return call(play, params)
        given = asdict(params)
        if type(params) is not self.params:
            given = {name: given[name] for name in self.params.__struct_fields__}
        return call(play, **given)

    @cached_property
    def _arguments(self) -> list[tuple[str, object, object]]:
        hints = get_type_hints(self.rule, include_extras=True)
        _play, *arguments = inspect.signature(self.rule).parameters.values()
        return [(each.name, hints[each.name], each.default) for each in arguments]

    @cached_property
    def _whole(self) -> type[Params] | None:
        match self._arguments:
            case [(_, type() as hint, _)] if issubclass(hint, Params):
                return hint
        return None


AnyStep = Step[Any, ..., Any]
AnyMove = Move[Any, ..., Any]


def move(
    *,
    by: Who,
    name: str = "",
    aloud: bool = False,
    drafted: bool = False,
    interim: bool = False,
    occasion: Occasion | None = None,
    anonymous: bool = False,
) -> Callable[[Callable[Concatenate[PlayT, P], R]], Move[PlayT, P, R]]:
    """Declares a move.

    Players hear of a move that rolls dice or changes something they can see; `aloud` tells them of it
    regardless. A `drafted` move can be set up in front of the table before it is rolled. An `interim` move is
    a step toward one that tells the whole, so the pages leave it out of the log. A move with an `occasion` is not
    made twice by accident. Nothing records who made an `anonymous` one.
    """
    return lambda rule: Move(rule, name, by, aloud, drafted, interim, occasion, anonymous)
