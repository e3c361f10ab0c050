"""Defines what a format declares, and finds the format of a file. A lone file's content decides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points

from highdie.engine.data.paths import Path
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Json
from highdie.engine.words import Word
from highdie.exchange.files import File
from highdie.exchange.intake import Intake

ENTRY_POINT = "highdie.formats"
"""Each entry point of this group names a sequence of formats."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Format:
    id: str
    name: Word
    game: str
    """The game's id is empty if each file names its own, under `game`."""
    recognises: Callable[[File], bool]
    """Says whether a file is in this format. It may raise `file.problem(...)` for one that is for another game."""
    read: Callable[[Sequence[File], Intake], None]
    """Takes all the files that it recognised at once, since they may refer to each other."""
    select_files: Callable[[Sequence[File]], Iterable[File]] | None = None
    """Picks out the files that it knows by their place in a folder. It reads them itself, within a `ReadBudget`."""
    write: Callable[[AnyPlay, Sequence[Path]], dict[str, object]] | None = None
    """Gives one document for some parts of the state, as the play's seat sees them."""
    parts: tuple[str, ...] = ()
    """These are the parts of the state that it can write."""
    bundles: bool = False
    """Says whether the format can write several sheets as one document."""
    carries_pictures: bool = False
    """Says whether the export adds the pictures of the sheets to the document, under `pictures`."""
    baseline: Callable[[AnyPlay, Path, Json], object] | None = None
    """Gives an `Origin`'s baseline for a sheet that has just been read, and the document remembered for it."""


@cache
def formats() -> dict[str, Format]:
    points = sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name)
    return {each.id: each for point in points for each in point.load()}


def format_of(file: File) -> Format | None:
    return next((each for each in formats().values() if each.recognises(file)), None)
