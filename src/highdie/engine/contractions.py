"""Fills a line's blanks for languages that run a preposition into an article, as "de Os Corvos" is "dos Corvos"."""

import re
from collections.abc import Mapping

from highdie.engine.words import Wording, in_sense

_PAIRS = in_sense("contractions", "the the = the")
_BLANK = re.compile(r"(?:\b(\w+) )?\{(\w+)\}")


def filled_in(line: str, blanks: Mapping[str, str], wording: Wording) -> str:
    """Gives a line with each blank filled. A blank's first word may be joined to the word that stands before it."""
    pairs = (pair.partition("=") for pair in wording.say(_PAIRS).split(","))
    joined = {tuple(apart.lower().split()): together.strip() for apart, _, together in pairs}

    def fill(blank: re.Match[str]) -> str:
        before, words = blank[1], blanks[blank[2]]
        if not before:
            return words
        first, _, rest = words.partition(" ")
        if rest and (together := joined.get((before.lower(), first.lower()))):
            return f"{together.capitalize() if before.istitle() else together} {rest}"
        return f"{before} {words}"

    return _BLANK.sub(fill, line)
