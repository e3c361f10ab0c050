"""A pack's `terms` give the game's words new names, such as "cred" for "coin"."""

import re
from collections.abc import Mapping
from functools import lru_cache

TERMS = "terms"


class Renaming:
    """Whole words are renamed, keeping a capital, a plural in -s and the right "a" or "an"."""

    def __init__(self, terms: tuple[tuple[str, str], ...]) -> None:
        given = {old.lower(): new for old, new in terms if old.strip() and new.strip()}
        self._new = {old + "s": new + "s" for old, new in given.items()} | given
        words = "|".join(map(re.escape, sorted(self._new, key=len, reverse=True)))
        # An argument's place and a parameter's name are matched only to be passed over.
        self._found = re.compile(rf"\{{[^}}]*\}}|`[^`]*`|\b(an? )?({words})\b", re.IGNORECASE)

    def text(self, text: str) -> str:
        return self._found.sub(self._renamed, text) if self._new else text

    def template(self, text: str) -> str:
        """Renames a sentence that is yet to be formatted, in which a new name's braces must stay braces."""

        def escaped(found: re.Match[str]) -> str:
            return self._renamed(found).replace("{", "{{").replace("}", "}}") if found[2] else found[0]

        return self._found.sub(escaped, text) if self._new else text

    def _renamed(self, found: re.Match[str]) -> str:
        article, old = found.groups()
        if not old or old.lower() not in self._new:
            return found[0]
        new = self._new[old.lower()]
        if old[0].isupper():
            new = new[0].upper() + new[1:]
        return f"{article[0]}{'n' if new[0].lower() in 'aeiou' else ''} {new}" if article else new


def renaming_in(texts: Mapping[str, Mapping[str, Mapping[str, str]]]) -> Renaming:
    return _renaming(tuple((old, new.get("name", "")) for old, new in texts.get(TERMS, {}).items()))


_renaming = lru_cache(maxsize=64)(Renaming)
