"""Messages are kept with their arguments, and worded for a seat only when shown."""

from __future__ import annotations

from collections.abc import Mapping
from gettext import NullTranslations

from msgspec import Struct


class Term(Struct, frozen=True, tag="term"):
    """The name of a pack's entry. An id that no pack knows is a write-in, and is its own name."""

    kind: str
    id: str


class Secret(Struct, frozen=True, tag="secret"):
    """Words that only the GM may read."""

    words: Word


class Message(Struct, frozen=True, tag="message", omit_defaults=True):
    """An English sentence, which is also its key in a translation, with `{named}` arguments."""

    text: str
    args: dict[str, Word | tuple[Word, ...]] = {}
    plural: str = ""


Word = str | int | Term | Secret | Message
Texts = Mapping[str, Mapping[str, Mapping[str, str]]]
"""Kind, then id, then field (`name`, `text` and so on)."""


def msg(text: str, /, **args: Word | tuple[Word, ...]) -> Message:
    """A message. A tuple among the arguments is worded as a list."""
    return Message(text, args)


def counted(one: str, many: str, n: int, /, **args: Word | tuple[Word, ...]) -> Message:
    """A message whose wording depends on the number `{n}`."""
    return Message(one, {"n": n, **args}, many)


class Wording:
    """Turns words into text for one reader. Any message may say `{gm}`, the game's word for whoever runs it."""

    def __init__(
        self, texts: Texts, *, gm: str = "GM", secrets: bool = False, language: NullTranslations | None = None
    ) -> None:
        self.texts = texts
        self._gm = gm
        self._secrets = secrets
        self._language = language or NullTranslations()

    def say(self, word: Word | tuple[Word, ...]) -> str:
        if isinstance(word, Message):
            args = {name: self.say(arg) for name, arg in word.args.items()}
            return self._sentence(word).format_map({"gm": self._gm, **args})
        if isinstance(word, Term):
            return self.term(word.kind, word.id)
        if isinstance(word, Secret):
            return self.say(word.words if self._secrets else msg("something hidden"))
        if isinstance(word, tuple):
            return ", ".join(map(self.say, word))
        return str(word)

    def term(self, kind: str, id: str, field: str = "name") -> str:
        return self.texts.get(kind, {}).get(id, {}).get(field, id if field == "name" else "")

    def _sentence(self, message: Message) -> str:
        count = message.args.get("n")
        if message.plural and isinstance(count, int):
            return self._language.ngettext(message.text, message.plural, count)
        return self._language.gettext(message.text)
