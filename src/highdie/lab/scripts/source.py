"""Holds a script's text, and remembers through every rewrite where the user wrote each character."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from highdie.engine.words import Message
from highdie.lab.scripts.report import ScriptError

PRIVATE = "_highdie_"
"""This starts each name that a rewrite calls, so that a script's own `d` or `sum` cannot get in the way."""

_INERT = re.compile(r"""\#[^\n]*|('''|\"\"\")(?:\\.|[^\\])*?\1|(['"])(?:\\.|[^\\\n])*?\2""", re.DOTALL)


class Edit(NamedTuple):
    """Puts `text` in place of `start:end`. An error in it is blamed on the offset `blame`."""

    start: int
    end: int
    text: str
    blame: int


class ScriptText(NamedTuple):
    written: str
    text: str
    origins: Sequence[int]

    @classmethod
    def of(cls, written: str) -> ScriptText:
        written = re.sub(r"\r\n?", "\n", written.removeprefix("\ufeff"))
        return cls(written, written, range(len(written) + 1))

    def edited(self, edits: Iterable[Edit]) -> ScriptText:
        """Gives the text with some edits made. Edits do not overlap. Insertions at one place keep the order given."""
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for start, end, text, blame in sorted(edits, key=lambda edit: edit[:2]):
            pieces += self.text[done:start], text
            origins += self.origins[done:start]
            origins += [self.origins[blame]] * len(text)
            done = end
        return ScriptText(self.written, "".join(pieces) + self.text[done:], [*origins, *self.origins[done:]])

    def masked(self) -> str:
        """Gives the text at the same offsets, with comments blanked and each string a one-line run of filler."""
        return _INERT.sub(
            lambda found: " " * len(found[0]) if found[0][0] == "#" else '"' + "_" * (len(found[0]) - 2) + '"',
            self.text,
        )

    def error(self, problem: Message, offset: int) -> ScriptError:
        at = self.origins[min(offset, len(self.text))]
        return ScriptError(problem, self.written.count("\n", 0, at) + 1, at - self.written.rfind("\n", 0, at))


def line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]
