"""What a game or a variant declares to the engine. Both are found through the `highdie.games` entry point."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from highdie.engine.moves import AnyStep
from highdie.engine.questions import Question
from highdie.engine.state import Prompt, State
from highdie.engine.words import Word

if TYPE_CHECKING:
    from highdie.engine.play import AnyPlay


class Derived:
    """A field of a view that is worked out when asked for. It may stand in for a stored field."""

    def __init__(self, pattern: str, read: Callable[..., object]) -> None:
        self.pattern = tuple(pattern.split("."))
        self.read = read


def derived(pattern: str) -> Callable[[Callable[..., object]], Derived]:
    """Declares a derived field, such as `characters.*.load_used`. Its function takes the play and each `*` key.

    Every seat that sees the sheet sees the field, so it must not be worked out from a secret.
    """
    return lambda read: Derived(pattern, read)


class Corrected:
    """A rule that holds even when a field is set by hand. It takes the play and each `*` key, and may refuse."""

    def __init__(self, pattern: str, rule: Callable[..., None]) -> None:
        self.pattern = tuple(pattern.split("."))
        self.rule = rule


@dataclass(frozen=True, kw_only=True, eq=False)
class Plugin:
    id: str
    name: str
    rules: Sequence[ModuleType]
    """Modules and packages whose moves, tracks, derived fields and prompts are the plug-in's."""
    folder: Path
    """Holds its `pack/` (a pack in each folder or file), `templates/` and `static/`, each if it has any."""
    helpers: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    """Rules that its templates may ask about. Each takes the seat's play first."""
    questions: Sequence[Question] = ()
    """What it offers the lab: each becomes a kind of `highdie odds` and a part of the Lab page."""
    campaign: str = ""
    """Where its `Campaign` is, as `module:name`, to be imported to simulate. A variant's replaces the game's."""

    def declared(self) -> Iterator[object]:
        for module in _with_submodules(self.rules):
            yield from vars(module).values()

    def prompts(self) -> Iterator[type[Prompt]]:
        """Those that ask a question. The others are only bases, and can never be stored."""
        kinds = (each for each in self.declared() if isinstance(each, type) and issubclass(each, Prompt))
        return (kind for kind in kinds if kind.question is not Prompt.question)


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Plugin):
    state: type[State]
    content: type[Struct]
    """What its packs hold: `numbers`, and entries by id for each other field."""
    play: type[AnyPlay]
    facts: Mapping[str, Any] = field(default_factory=dict)
    """The type of each fact that a modifier's `when` may ask about."""
    shared: tuple[str, ...] = ()
    """Parts of the state that any player may correct."""
    gm: str = "GM"


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant(Plugin):
    game: str
    about: Word = ""
    """What it changes, for a GM who is choosing."""
    fields: Mapping[str, type[Struct]] = field(default_factory=dict)
    """Fields to add, by the part of the state that gains them."""
    params: Mapping[str, type[Struct]] = field(default_factory=dict)
    """Parameters to add, by the move that gains them. They are read from `play.params`."""
    wraps: Mapping[AnyStep, Callable[..., Any]] = field(default_factory=dict)


def _with_submodules(modules: Iterable[ModuleType]) -> Iterator[ModuleType]:
    for module in modules:
        yield module
        for found in pkgutil.walk_packages(getattr(module, "__path__", []), module.__name__ + "."):
            yield import_module(found.name)
