"""What a game, a module or a variant declares to the engine.

Each can be a `highdie.games` entry point.
"""

from __future__ import annotations

import pkgutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from highdie.engine.data.paths import pattern_of
from highdie.engine.handles import AddedFields, AddedParams
from highdie.engine.hooks import Wrap
from highdie.engine.moves import AnyStep
from highdie.engine.state import Prompt, State
from highdie.engine.words import Message, Word

if TYPE_CHECKING:
    from highdie.engine.questions import Question

T = TypeVar("T")


class Derived:
    """A field of a view that is worked out when it is read. It may stand in for a stored field."""

    def __init__(self, pattern: str, read: Callable[..., object]) -> None:
        self.pattern = pattern_of(pattern)
        self.read = read


def derived(pattern: str) -> Callable[[Callable[..., object]], Derived]:
    """Declares a derived field, such as `characters.*.load_used`. Its function takes the play and each `*` key.

    Every seat that sees the sheet sees the field, so it must not be worked out from a secret.
    """
    return lambda read: Derived(pattern, read)


class Corrected:
    """A rule that is applied even when a field is set by hand.

    It takes the play and each `*` key, and may refuse.
    """

    def __init__(self, pattern: str, rule: Callable[..., None]) -> None:
        self.pattern = pattern_of(pattern)
        self.rule = rule


class LazySequence(Sequence[T]):
    """The items of some sequences, each named as `module:name`. They are imported when they are first read."""

    def __init__(self, *names: str) -> None:
        self._names = names

    @cached_property
    def _items(self) -> list[T]:
        return [item for name in self._names for item in pkgutil.resolve_name(name)]

    def __getitem__(self, at: Any) -> Any:
        return self._items[at]

    def __len__(self) -> int:
        return len(self._items)

    def __add__(self, more: Sequence[T]) -> tuple[T, ...]:
        return (*self, *more)

    def __radd__(self, earlier: Sequence[T]) -> tuple[T, ...]:
        return (*earlier, *self)


@dataclass(frozen=True, kw_only=True, eq=False)
class Plugin:
    id: str
    name: str
    rules: Sequence[ModuleType | str]
    """The Python modules and packages, or their names, in which its moves, tracks and other declarations stand."""
    views: Sequence[str] = ()
    """The names of those that only its pages need, which may lie within `rules`. They are imported on first use."""
    folder: Path
    """Holds its `pack/` (a pack in each folder or file), `templates/` and `static/`, each if it has any."""
    helpers: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    """Rules that its templates may ask about. Each takes the seat's play first."""
    questions: Sequence[Question] = ()
    """What it offers the lab: each becomes a kind of `highdie odds` and a part of the Lab page."""
    campaign: str = ""
    """Where its `Campaign` is, as `module:name`, to be imported to simulate. A variant's lies over the game's."""

    def declared(self, modules: Collection[str] | None = None, *, views: bool = False) -> Iterator[object]:
        """Gives what its Python files declare. With `modules`, a file that needs any other module is not read."""
        files = self.files((*self.rules, *self.views) if views else self.rules, modules)
        return chain.from_iterable(vars(file).values() for file in files)

    def files(self, named: Iterable[ModuleType | str], modules: Collection[str] | None) -> Iterator[ModuleType]:
        """Imports some of its `rules` or `views`, each with the files inside it."""
        for each in named:
            package, _, name = (each if isinstance(each, str) else each.__name__).rpartition(".")
            if not package or counts_with(name, modules):
                yield from _with_submodules(import_module(each) if isinstance(each, str) else each, modules, self.views)

    def prompts(self) -> Iterator[type[Prompt]]:
        return asking(self.declared())


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Plugin):
    state: type[State]
    content: type[Struct]
    """What its packs hold: `numbers`, and entries by id for each other field."""
    play: type[Any]
    """Its subclass of `Play`. A play holds the assembled game, so this layer cannot name that class."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """The type of each fact that a modifier's `when` may ask about, beside those declared as a `Condition`."""
    shared: tuple[str, ...] = ()
    """Parts of the state that any player may correct."""
    gm: str = "GM"
    modules: str = ""
    """The name of a package with a folder for each of its modules, whose `__init__.py` declares a `MODULE`."""

    @property
    def core(self) -> Game:
        """Gives the game whose `state`, `content` and `facts` are those that its modules add to."""
        return self

    @cached_property
    def own_modules(self) -> tuple[Module, ...]:
        folders = pkgutil.iter_modules(import_module(self.modules).__path__) if self.modules else ()
        found = (import_module(f"{self.modules}.{each.name}").MODULE for each in folders if each.ispkg)
        return tuple(sorted(found, key=lambda each: each.order))


@dataclass(frozen=True, kw_only=True, eq=False)
class Extension(Plugin):
    """A plug-in that changes a game: a module or a variant.

    Its files may also declare the wraps of `hooks` and the additions of `handles`.
    """

    game: str
    about: Word = ""
    """What it holds or changes, for a GM who is choosing."""
    needs: Sequence[str] = ()
    """The ids of the modules without which it is off."""
    without: Sequence[str] = ()
    """The moves and modules that it takes away."""
    fields: Mapping[str, type[Struct]] = field(default_factory=dict)
    """Fields to add, by the part of the state that gains them."""
    params: Mapping[str, type[Struct]] = field(default_factory=dict)
    """Parameters to add, by the move that gains them. They are read from `play.params`."""
    wraps: Mapping[AnyStep, Callable[..., Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for step, wrapper in self.wraps.items():
            Wrap(step, wrapper)  # This refuses what is no step while the plug-in loads.

    def declared(self, modules: Collection[str] | None = None, *, views: bool = False) -> Iterator[object]:
        return chain(
            super().declared(modules, views=views),
            (AddedFields(part, struct) for part, struct in self.fields.items()),
            (AddedParams(struct, move) for move, struct in self.params.items()),
            (Wrap(step, wrapper) for step, wrapper in self.wraps.items()),
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant(Extension):
    """An extension that is off until a table chooses it."""

    lab_note: Message | None = None
    """A note shown beside the lab's answers about the game's usual roll, if the variant rolls another way."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Module(Extension):
    """An extension that is on until a table or a pack does without it.

    Its `pack/` adds files to the game's packs.
    """

    order: int = 100
    """Its place among the game's modules."""

    @property
    def title(self) -> Message:
        """Gives its name as a message, which is translated if the name was written as `msg("Vice").text`."""
        return Message(self.name)


def modules_named_by(file: str) -> list[str]:
    """Gives the modules that a file needs besides its own: `with_crew_heat` counts only with crew and heat."""
    return file.split("_")[1:] if file.startswith("with_") else []


def counts_with(file: str, modules: Collection[str] | None) -> bool:
    """Tells whether every module that a file is named for is among these. With None, any file counts."""
    return modules is None or all(id in modules for id in modules_named_by(file))


def file_names(named: Iterable[ModuleType | str]) -> Iterator[str]:
    """Names a plug-in's `rules` or `views`, and the files inside those that are imported. It imports nothing."""
    for name in (each if isinstance(each, str) else each.__name__ for each in named):
        yield name
        if (file := sys.modules.get(name)) and "__path__" in vars(file):
            yield from file_names(_files_in(file))


def asking(declared: Iterable[object]) -> Iterator[type[Prompt]]:
    """Gives the prompts that ask a question. The others are only bases, and can never be stored."""
    kinds = (each for each in declared if isinstance(each, type) and issubclass(each, Prompt))
    return (kind for kind in kinds if kind.question is not Prompt.question)


def _with_submodules(package: ModuleType, modules: Collection[str] | None, but: Collection[str]) -> list[ModuleType]:
    found = [package]
    for name in _files_in(package):
        if name not in but and counts_with(name.rpartition(".")[2], modules):
            found += _with_submodules(import_module(name), modules, but)
    return found


@cache
def _files_in(package: ModuleType) -> list[str]:
    """Gives the full names of a package's files but for its `simulation`, which is imported only to simulate."""
    names = [found.name for found in pkgutil.iter_modules(package.__path__)] if "__path__" in vars(package) else []
    return [f"{package.__name__}.{name}" for name in names if name != "simulation"]
