"""Data that remembers where it stood in its file, and the error that names such a place."""

from pathlib import Path
from typing import Any

from highdie.engine.errors import Malformed
from highdie.engine.words import Word, msg


class Located(dict[Any, Any]):
    """A mapping that remembers the line on which it starts, and that of each key."""

    line = 0
    lines: dict[str, int]
    spelt: dict[str, str]
    """Each number as it was written, since a version such as 1.10 is not 1.1."""


def problem_in(file: Path, line: int, problem: Word) -> Malformed:
    return Malformed(msg("{place}: {problem}", place=f"{file}:{line}" if line else str(file), problem=problem))
