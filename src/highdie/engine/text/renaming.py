"""A pack's `terms` give the game's words new names, such as "cred" for "coin", in the messages that mean them."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

TERMS, MESSAGES, HOMONYMS, GAME_WORDS = "terms", "messages", "homonyms", "game_words"
"""These kinds of text hold new words, whole new sentences, the messages in which a word is or is not a term, and the
forms that each term has in the reader's language."""
ONLY, NEVER, PLURAL = "only", "never", "plural"
_BLANK = re.compile(r"\{\{(\w+)\}\}")
Pairs = tuple[tuple[str, str], ...]


class _Forms:
    """Finds the terms in a text of one language, by their singular and plural forms."""

    def __init__(self, listed: Iterable[tuple[str, str]]) -> None:
        self.meaning: dict[str, list[tuple[str, bool]]] = {}
        for term, written in listed:
            for place, forms in enumerate(written.lower().split(",")):
                for form in filter(None, map(str.strip, forms.split("/"))):
                    self.meaning.setdefault(form, []).append((term, place > 0))
        words = "|".join(map(re.escape, sorted(self.meaning, key=len, reverse=True))) or "(?!)"
        # An argument's place and a parameter's name are matched only to be passed over.
        self.found = re.compile(rf"\{{[^}}]*\}}|`[^`]*`|\b(an? )?({words})\b", re.IGNORECASE)

    def terms_in(self, text: str) -> set[str]:
        return {term for _, form in self.found.findall(text) for term, _ in self.meaning.get(form.lower(), ())}


class Renaming:
    """Each message means some terms, whatever language it is read in, and only those are renamed in it.

    A message is known by its English sentence, and a pack's text by its place. It means the terms that its English
    has. For a word with another sense, `only` lists the messages that mean the term, one to a line, or `never` those
    that do not. `forms` has each term's singular and plural in the reader's language, with a comma between.
    """

    def __init__(
        self, terms: Pairs, only: Pairs = (), never: Pairs = (), forms: Pairs = (), plurals: Pairs = ()
    ) -> None:
        given = {old.lower(): new for old, new in terms if old.strip() and new.strip()}
        many = {old.lower(): new for old, new in plurals}
        self._new = {old: (new, many.get(old) or new + "s") for old, new in given.items()}
        self._only, self._never = (
            {word: set(lines.splitlines()) for word, lines in each if lines} for each in (only, never)
        )
        self._english = _Forms([(old, old) for old in given] + [(old, f",{old}s") for old in given])
        self._translated = _Forms((old, written) for old, written in forms if old in given)

    def text(self, text: str, message: str | None = None, english: str | None = None) -> str:
        """Renames a text, which is a translation if its `english` differs."""
        return self._renamed(text, message or text, english or text, str)

    def template(self, text: str, message: str | None = None, english: str | None = None) -> str:
        """Renames a sentence that is yet to be formatted, in which a new name's braces must stay braces."""
        return self._renamed(text, message or text, english or text, _escaped)

    def meant_by(self, message: str, english: str) -> set[str]:
        """Gives the renamed terms that a message means."""
        return {
            term
            for term in self._english.terms_in(english)
            if message not in self._never.get(term, ()) and message in self._only.get(term, (message,))
        }

    def _renamed(self, text: str, message: str, english: str, escape: Callable[[str], str]) -> str:
        if not self._new or not (meant := self.meant_by(message, english)):
            return text
        forms = self._english if text == english else self._translated

        def renamed(found: re.Match[str]) -> str:
            article, old = found[1] or "", found[2] or ""
            new = next(
                (self._new[term][many] for term, many in forms.meaning.get(old.lower(), ()) if term in meant), ""
            )
            if not new:
                return found[0]
            if article and forms is self._english:
                article = f"{article[0]}{'n' if new[0].lower() in 'aeiou' else ''} "
            return article + escape(new[0].upper() + new[1:] if old[0].isupper() else new)

        return forms.found.sub(renamed, text)


def reworded(sentence: str, blanks: Mapping[str, object]) -> str:
    """Readies a pack's own sentence for formatting. Whatever is not one of the message's blanks stays as written."""
    return _BLANK.sub(lambda found: f"{{{found[1]}}}" if found[1] in blanks else found[0], _escaped(sentence))


def renaming_in(texts: Mapping[str, Mapping[str, Mapping[str, str]]]) -> Renaming:
    def pairs(kind: str, field: str = "name") -> Pairs:
        return tuple((word, each.get(field, "")) for word, each in texts.get(kind, {}).items())

    if not (terms := pairs(TERMS)):
        return _renaming(())
    return _renaming(terms, pairs(HOMONYMS, ONLY), pairs(HOMONYMS, NEVER), pairs(GAME_WORDS), pairs(TERMS, PLURAL))


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


_renaming = lru_cache(maxsize=64)(Renaming)
