"""Finds the entry of ours that a name in someone else's file means."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules

_FILLERS = frozenset({"a", "an", "the", "and"})


class Names:
    """Finds an entry by its id, its name, or one of the comma-separated names in its text's `also`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ids: dict[str, dict[tuple[str, ...], str]] = {}

    def match(self, kind: str, name: str) -> str | None:
        if name in self._rules.ids[kind]:
            return name
        if kind not in self._ids:
            self._ids[kind] = {key: id for key, id in reversed(list(self._keys(kind))) if key}
        return next((self._ids[kind][key] for key in keys_of(name) if key in self._ids[kind]), None)

    def _keys(self, kind: str) -> Iterator[tuple[tuple[str, ...], str]]:
        for id in self._rules.ids[kind]:
            words = self._rules.texts.get(kind, {}).get(id, {})
            for name in (words.get("name", id), id, *words.get("also", "").split(",")):
                yield from ((key, id) for key in keys_of(name))


def keys_of(name: str) -> tuple[tuple[str, ...], ...]:
    """Gives the keys by which names are matched, which ignore case, accents, punctuation and articles.

    The first also ignores spaces, and the second the order of the words and their plurals.
    """
    words = [word for word in _words(name) if word not in _FILLERS]
    return (("".join(words),), tuple(sorted(word.removesuffix("s") for word in words))) if words else ()


def same_name(one: str, other: str) -> bool:
    return "" != _spelling(one[: limits.NAME]) == _spelling(other[: limits.NAME])


def slug(name: str) -> str:
    return "-".join(_words(name[: limits.NAME]))[: limits.NAME // 4].strip("-")


@lru_cache(maxsize=4 * limits.OTHER_SHEETS)
def _spelling(name: str) -> str:
    return " ".join(_words(name))


def _words(name: str) -> list[str]:
    # Only Latin accents go: in other scripts a mark can make another letter.
    letters = re.sub("(?<=[a-z])[\u0300-\u036f]+|['\u2019]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", letters))
