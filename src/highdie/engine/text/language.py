"""The language of whoever is reading. It decides how words are shown, and nothing that is stored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from typing import SupportsFloat


class Language:
    """The base language is English, in which everything is written.

    Other languages fall back on it, one message at a time.
    """

    code = "en"
    name = "English"
    direction = "ltr"
    model_translated = False

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        """Gives a message's words, with its `{arguments}` still to be filled in."""
        return plural if plural and count != 1 else text

    def pack_text(self, place: str, text: str) -> str:
        """Gives a pack's English text, whose `place` is `kind.id.field`."""
        return text

    def in_sense(self, sense: str, text: str) -> str:
        """Gives the words of a message whose English also has another sense."""
        return self.sentence(text)

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)

    def decimal(self, number: float, digits: int) -> str:
        return f"{number:,.{digits}f}"

    def percent(self, figure: str) -> str:
        """Puts the percent sign on a number that is already written."""
        return f"{figure}%"

    def figure(self, english: str) -> str:
        """Rewrites a figure that Python has formatted, such as "+12.5%"."""
        return english

    def moment(self, when: datetime) -> str:
        return when.strftime("%Y-%m-%d %H:%M")


ORIGINAL = Language()
_READER = ContextVar("language", default=ORIGINAL)
readers_language = _READER.get


def decimal(number: SupportsFloat, digits: int = 0) -> str:
    """Writes a number as the reader does. It is for showing, and never for what a move stores."""
    return readers_language().decimal(float(number), digits)


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    token = _READER.set(language)
    try:
        yield
    finally:
        _READER.reset(token)
