"""Matches the words of a list of factions, in English and in the language of whoever brings it."""

import re
from collections.abc import Iterable

from highdie.engine.text.language import readers_language
from highdie.engine.text.matching import folded
from highdie.engine.words import Message


def spellings(words: Message) -> list[str]:
    """Gives the words that a message lists between commas, as the reader has them and then in English."""
    listed = f"{readers_language().in_sense(words.sense, words.text)},{words.text}"
    return list(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))


def any_of(words: Iterable[str]) -> str:
    """Gives a pattern that matches the longest of the words, with its accents or without."""
    written = {form for word in words for form in (word, folded(word))}
    return f"(?:{'|'.join(map(re.escape, sorted(written, key=lambda form: (-len(form), form))))})"
