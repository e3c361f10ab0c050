"""Messages are kept with their arguments, and worded for a seat only when shown."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec import Struct

from highdie.engine.text.language import ORIGINAL, Language, readers_language
from highdie.engine.text.renaming import MESSAGES, renaming_in, reworded
from highdie.engine.text.retired import retired


class Term(Struct, frozen=True, tag="term", omit_defaults=True):
    """A pack's words for an entry. An id that no pack knows is a write-in, and is its own name."""

    kind: str
    id: str
    field: str = "name"


class Secret(Struct, frozen=True, tag="secret"):
    """Words that only the GM may read."""

    words: Word


class Message(Struct, frozen=True, tag="message", omit_defaults=True):
    """An English sentence with `{named}` arguments. The sentence is also its key in a translation."""

    text: str
    args: dict[str, Word | tuple[Word, ...]] = {}
    plural: str = ""
    sense: str = ""


Word = str | int | Term | Secret | Message
Texts = Mapping[str, Mapping[str, Mapping[str, str]]]
"""Kind, then id, then field (`name`, `text` and so on)."""


def msg(text: str, /, **args: Word | tuple[Word, ...]) -> Message:
    """Gives a message. A tuple among the arguments is worded as a list."""
    return Message(text, args)


def counted(one: str, many: str, n: int, /, **args: Word | tuple[Word, ...]) -> Message:
    """Gives a message whose wording depends on the number `{n}`."""
    return Message(one, {"n": n, **args}, many)


def in_sense(sense: str, text: str, /, **args: Word | tuple[Word, ...]) -> Message:
    """Gives a message whose English has another sense elsewhere, so that each has its own translation."""
    return Message(text, {**args}, sense=sense)


GM = msg("GM").text
_NAMES_IN_A_SENTENCE = re.compile(r"(?<!: )\{names\} (?!and )|[^\W_] \{names\}(?! and )")
_SIGNED = re.compile(r"[-+\u2212]?([0-9]{1,9})")


LOWER = "lower"
"""A translation writes `{effect:lower}` for a word that loses its capital in mid-sentence."""


class _Blank(str):
    def __format__(self, spec: str) -> str:
        if spec != LOWER:
            return super().__format__(spec)
        return str(self) if self[1:2].isupper() else self[:1].lower() + self[1:]


class Wording:
    """Turns words into text for one reader. Any message may say `{gm}`, the game's word for whoever runs it.

    The packs' `terms` are renamed in a message's own sentence, and never in its arguments, which people write.
    """

    def __init__(self, texts: Texts, *, gm: str = GM, secrets: bool = False, language: Language = ORIGINAL) -> None:
        self.texts = texts
        self._renaming, self._reworded = renaming_in(texts), _own_sentences(texts)
        self.gm = self._renaming.text(language.sentence(gm), gm, gm)
        self._secrets = secrets
        self._language = language
        self._plain: dict[str, str] = {}
        """The messages that have no arguments, once they have been worded."""

    def say(self, word: Word | tuple[Word, ...]) -> str:
        if isinstance(word, Message):
            if word.args or word.plural or word.sense:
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
        word = _current(word)
        blanks = {"gm": self.gm, **{name: self.say(arg) for name, arg in word.args.items()}}
        if isinstance(names := word.args.get("names"), tuple) and _NAMES_IN_A_SENTENCE.search(word.text):
            blanks["names"] = self._language.listed([self.say(each) for each in names])
        sentence, english = self._sentence(word), ORIGINAL.sentence(word.text, word.plural, _count(word))
        if (own := self._reworded.get(english)) is not None:
            return reworded(own, blanks).format_map(blanks)
        if f":{LOWER}}}" in sentence:
            blanks = {name: _Blank(text) for name, text in blanks.items()}
        return self._renaming.template(sentence, word.text, english).format_map(blanks)

    def _sentence(self, message: Message) -> str:
        if message.sense:
            return self._language.in_sense(message.sense, message.text)
        if message.plural or self._language is ORIGINAL:
            return self._language.sentence(message.text, message.plural, _count(message))
        return self._language.sentence(message.text, "", _first_number(message))


def _current(message: Message) -> Message:
    """Gives the successor of a retired message, such as an old log holds."""
    if not (successor := retired().successors.get(message.text)):
        return message
    renamed = {new: message.args[old] for new, old in successor.blanks.items()}
    return Message(successor.text, message.args | renamed, successor.plural)


def _own_sentences(texts: Texts) -> dict[str, str]:
    """Gives the packs' own wording of messages. One that is written for a retired message words its successor."""
    own = {english: fields.get("name", "") for english, fields in texts.get(MESSAGES, {}).items() if fields}
    for english, sentence in list(own.items()):
        if successor := retired().successors.get(english):
            for form in filter(None, (successor.text, successor.plural)):
                own.setdefault(form, successor.refitted(sentence))
    return own


def _first_number(message: Message) -> int:
    """Finds the count of a message whose English is the same for any number, as "{n} coin" is."""
    blanks = sorted((at, name) for name in message.args if (at := message.text.find(f"{{{name}}}")) >= 0)
    values = (message.args[name] for _, name in blanks)
    numbers = (_SIGNED.fullmatch(str(each)) for each in values if isinstance(each, int | str))
    return next((int(found[1]) for found in numbers if found), 1)


def _count(message: Message) -> int:
    count = message.args.get("n")
    return count if isinstance(count, int) else 1


def said(word: Word) -> str:
    """Gives words that belong to no table, in the reader's language."""
    return Wording({}, language=readers_language()).say(word)
