"""Messages are kept with their arguments, and worded for a seat only when shown."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from highdie.engine.text.language import ORIGINAL, Language, readers_language
from highdie.engine.text.renaming import MESSAGES, renaming_in, reworded


class Term(Struct, frozen=True, tag="term", omit_defaults=True):
    """This is a pack's words for an entry. An id that no pack knows is a write-in, and is its own name."""

    kind: str
    id: str
    field: str = "name"


class Secret(Struct, frozen=True, tag="secret"):
    """These are words that only the GM may read."""

    words: Word


class Message(Struct, frozen=True, tag="message", omit_defaults=True):
    """This is an English sentence, which is also its key in a translation, with `{named}` arguments."""

    text: str
    args: dict[str, Word | tuple[Word, ...]] = {}
    plural: str = ""


Word = str | int | Term | Secret | Message
Texts = Mapping[str, Mapping[str, Mapping[str, str]]]
"""Kind, then id, then field (`name`, `text` and so on)."""


def msg(text: str, /, **args: Word | tuple[Word, ...]) -> Message:
    """Gives a message. A tuple among the arguments is worded as a list."""
    return Message(text, args)


def counted(one: str, many: str, n: int, /, **args: Word | tuple[Word, ...]) -> Message:
    """Gives a message whose wording depends on the number `{n}`."""
    return Message(one, {"n": n, **args}, many)


GM = msg("GM").text


class Wording:
    """This turns words into text for one reader. Any message may say `{gm}`, the game's word for whoever runs it.

    The packs' `terms` are renamed in a message's own sentence, and never in its arguments, which people write.
    """

    def __init__(self, texts: Texts, *, gm: str = GM, secrets: bool = False, language: Language = ORIGINAL) -> None:
        self.texts = texts
        self._renaming, self._reworded = renaming_in(texts), texts.get(MESSAGES)
        self.gm = self._renaming.text(language.sentence(gm), gm, gm)
        self._secrets = secrets
        self._language = language
        self._plain: dict[str, str] = {}
        """The messages that have no arguments, once they have been worded."""

    def say(self, word: Word | tuple[Word, ...]) -> str:
        if isinstance(word, Message):
            if word.args or word.plural:
                return self._filled(word)
            return self._plain.get(word.text) or self._plain.setdefault(word.text, self._filled(word))
        if isinstance(word, Term):
            return self.term(word.kind, word.id, word.field)
        if isinstance(word, Secret):
            return self.say(word.words if self._secrets else msg("something hidden"))
        if isinstance(word, tuple):
            return ", ".join(map(self.say, word))
        return str(word)

    def term(self, kind: str, id: str, field: str = "name") -> str:
        return self.texts.get(kind, {}).get(id, {}).get(field, id if field == "name" else "")

    def _filled(self, word: Message) -> str:
        blanks = {"gm": self.gm, **{name: self.say(arg) for name, arg in word.args.items()}}
        sentence, english = self._sentence(word), ORIGINAL.sentence(word.text, word.plural, _count(word))
        if own := self._reworded and self._reworded.get(english):
            return reworded(own.get("name", ""), blanks).format_map(blanks)
        return self._renaming.template(sentence, word.text, english).format_map(blanks)

    def _sentence(self, message: Message) -> str:
        return self._language.sentence(message.text, message.plural, _count(message))


def _count(message: Message) -> int:
    count = message.args.get("n")
    return count if isinstance(count, int) else 1


def said(word: Word) -> str:
    """Gives words that belong to no table, in the reader's language."""
    return Wording({}, language=readers_language()).say(word)
