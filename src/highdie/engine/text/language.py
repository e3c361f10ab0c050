"""This module holds the language of whoever is reading. It decides how words are shown, and nothing that is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Language:
    """The base language is English, in which everything is written.

    Other languages fall back on it, one message at a time.
    """

    code = "en"
    name = "English"
    direction = "ltr"

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        """Gives a message's words, with its `{arguments}` still to be filled in."""
        return plural if plural and count != 1 else text

    def pack_text(self, place: str, text: str) -> str:
        """Gives a pack's English text, whose `place` is `kind.id.field`."""
        return text


ORIGINAL = Language()
_READER = ContextVar("language", default=ORIGINAL)
readers_language = _READER.get


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    token = _READER.set(language)
    try:
        yield
    finally:
        _READER.reset(token)
