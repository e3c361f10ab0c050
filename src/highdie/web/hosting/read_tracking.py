"""Records which paths of the table a piece of drawing reads, so that it is drawn again only when one changes."""

from collections.abc import Callable, Hashable, Iterable
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Generic, TypeVar, cast

from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path
from highdie.engine.state import Prompt

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

IDS = "*"
"""After a collection's name, this stands for which sheets it holds."""

_TAG = Prompt.__struct_config__.tag_field

_MOST_SHARED = 200
"""A set of more paths is not shared, since a big campaign's sets are its own and would only fill the memory."""

Reads = frozenset[Path]
READS: ContextVar[set[Path] | None] = ContextVar("reads", default=None)


def note_read(*paths: Path) -> None:
    """Counts paths as read by whatever is being recorded."""
    note_reads(paths)


def note_reads(paths: Iterable[Path]) -> None:
    if (reads := READS.get()) is not None:
        reads.update(paths)


class Recorded(Generic[T]):
    """Holds the `value` that some work gave, and the paths that it read."""

    __slots__ = ("reads", "value")

    def __init__(self, work: Callable[..., T], *args: object) -> None:
        self.reads: set[Path] = set()
        token = READS.set(self.reads)
        try:
            self.value = work(*args)
        finally:
            READS.reset(token)

    def use(self) -> T:
        """Gives the value, and counts its reads as the caller's own."""
        if (reads := READS.get()) is not None:
            reads |= self.reads
        return self.value


def tracked_cache(method: F) -> F:
    """Caches a method's answers on its object. Each use of an answer counts as reading what it was made from."""
    name = f"_answers_of_{method.__name__}"

    @wraps(method)
    def recall(self: object, *args: Hashable) -> object:
        answers = vars(self).setdefault(name, {})
        if args not in answers:
            answers[args] = Recorded(method, self, *args)
        return answers[args].use()

    return cast(F, recall)


def interned(reads: set[Path]) -> Reads:
    """Gives an equal set that is already in memory, if there is one. Most pages read just what another does."""
    return _first_of(frozenset(reads)) if len(reads) <= _MOST_SHARED else frozenset(reads)


@lru_cache(maxsize=4096)
def _first_of(reads: Reads) -> Reads:
    return reads


def paths_of(changes: Iterable[Change]) -> list[Path]:
    """Gives the paths that a move changed. A new prompt also counts under its kind, for those who looked for one."""
    paths = []
    for change in changes:
        paths.append(change.path)
        if change.path[-2:-1] == ("prompts",) and isinstance(change.new, dict):
            paths.append((*change.path[:-1], change.new.get(_TAG, "")))
    return paths


def disturbed_by(changed: Iterable[Path]) -> set[Path]:
    """Gives every read that changes at these paths put out of date."""
    disturbed = set()
    for path in changed:
        disturbed.update([path[:size] for size in range(1, len(path) + 1)])
        # For a player, a sheet comes or goes when its `secret` changes.
        if len(path) == 2 or path[2:] == ("secret",):
            disturbed.add((path[0], IDS))
    return disturbed
