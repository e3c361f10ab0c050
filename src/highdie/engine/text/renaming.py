"""A pack's `terms` give the game's words new names, such as "cred" for "coin", in the messages that mean them."""

import re
from collections.abc import Mapping
from functools import lru_cache

TERMS, MESSAGES, HOMONYMS = "terms", "messages", "homonyms"
"""These kinds of text hold new words, whole new sentences, and the messages in which a word is or is not a term."""
ONLY, NEVER = "only", "never"
_BLANK = re.compile(r"\{\{(\w+)\}\}")
Pairs = tuple[tuple[str, str], ...]


class Renaming:
    """Whole words are renamed, keeping a capital, a plural in -s and the right "a" or "an".

    A message is known by its English sentence, and a pack's text by its place. `only` has, for a word that English
    also uses in another sense, the messages that mean the term, one to a line. `never` has those that do not.
    """

    def __init__(self, terms: Pairs, only: Pairs = (), never: Pairs = ()) -> None:
        given = {old.lower(): new for old, new in terms if old.strip() and new.strip()}
        self._new = {old + "s": (old, new + "s") for old, new in given.items()} | {
            old: (old, new) for old, new in given.items()
        }
        self._only, self._never = (
            {word: set(lines.splitlines()) for word, lines in each if lines} for each in (only, never)
        )
        words = "|".join(map(re.escape, sorted(self._new, key=len, reverse=True)))
        # An argument's place and a parameter's name are matched only to be passed over.
        self._found = re.compile(rf"\{{[^}}]*\}}|`[^`]*`|\b(an? )?({words})\b", re.IGNORECASE)

    def text(self, text: str, message: str | None = None) -> str:
        return self._found.sub(lambda found: self._renamed(found, message or text), text) if self._new else text

    def template(self, text: str, message: str | None = None) -> str:
        """Renames a sentence that is yet to be formatted, in which a new name's braces must stay braces."""

        def escaped(found: re.Match[str]) -> str:
            return _escaped(self._renamed(found, message or text)) if found[2] else found[0]

        return self._found.sub(escaped, text) if self._new else text

    def _renamed(self, found: re.Match[str], message: str) -> str:
        article, old = found.groups()
        if not old or old.lower() not in self._new:
            return found[0]
        term, new = self._new[old.lower()]
        if message in self._never.get(term, ()) or message not in self._only.get(term, (message,)):
            return found[0]
        if old[0].isupper():
            new = new[0].upper() + new[1:]
        return f"{article[0]}{'n' if new[0].lower() in 'aeiou' else ''} {new}" if article else new


def reworded(sentence: str, blanks: Mapping[str, object]) -> str:
    """Readies a pack's own sentence for formatting. Whatever is not one of the message's blanks stays as written."""
    return _BLANK.sub(lambda found: f"{{{found[1]}}}" if found[1] in blanks else found[0], _escaped(sentence))


def renaming_in(texts: Mapping[str, Mapping[str, Mapping[str, str]]]) -> Renaming:
    def pairs(kind: str, field: str) -> Pairs:
        return tuple((word, each.get(field, "")) for word, each in texts.get(kind, {}).items())

    terms = pairs(TERMS, "name")
    return _renaming(terms, pairs(HOMONYMS, ONLY), pairs(HOMONYMS, NEVER)) if terms else _renaming(())


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


_renaming = lru_cache(maxsize=64)(Renaming)
