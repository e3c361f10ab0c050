"""Builds the rules reference from the packs' `chapters` and `topics`, with the table's own numbers in them."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.pack import CHAPTERS, TOPICS
from highdie.engine.hooks import ViewContribution
from highdie.engine.levels import Band
from highdie.engine.pools import die_of
from highdie.engine.words import Wording

BLANK = re.compile(r"\{([\w-]+)(?:\.([\w-]+))?\}")
"""A blank is `{gm}`, one of the numbers, or the name of an entry as `{kind.id}`."""
FACES = {"bad_faces": Band.BAD, "partial_faces": Band.PARTIAL, "full_faces": Band.FULL}
"""These are the blanks for the faces of the table's die that give each result, such as 4–5."""


class Listed(NamedTuple):
    """Holds an entry that a pack describes elsewhere, such as an ability. Its `id` is `kind.id`."""

    id: str
    name: str
    text: str
    detail: str


class Topic(NamedTuple):
    id: str
    name: str
    text: str
    """This is one sentence, which stands alone."""
    rule: tuple[str, ...]
    """Each item is a paragraph."""
    see: tuple[str, ...]
    entries: tuple[Listed, ...]
    also: str = ""
    """A search also finds the topic by these words."""


class Chapter(NamedTuple):
    id: str
    name: str
    topics: list[Topic]


class EntryDetail(ViewContribution, frozen=True):
    """Words an entry's mechanics, for a topic that lists the kind named by `id` and has no `each`."""

    id: str
    worded: Callable[[Rules, Wording, str], str]


class Reference:
    """Holds a table's chapters and topics. A topic that names no chapter is a chapter of its own."""

    def __init__(self, content: Struct, wording: Wording, rules: Rules | None = None) -> None:
        self._content, self._wording, self._rules = content, wording, rules
        self._values = {**_fields(getattr(content, "numbers", None)), "gm": wording.gm}
        die = die_of(getattr(content, "numbers", None))
        self._values |= {blank: wording.say(die.span(band)) for blank, band in FACES.items()}
        self._written = {id: words for id, words in wording.texts.get(TOPICS, {}).items() if words.get("text")}
        self.topics = {id: self._topic(id, words) for id, words in self._written.items()}
        self._about: dict[str, list[Topic]] = {}
        chapters = {id: Chapter(id, wording.term(CHAPTERS, id), []) for id in wording.texts.get(CHAPTERS, {})}
        for id, words in self._written.items():
            topic, home = self.topics[id], words.get("chapter", "")
            chapters.setdefault(home or id, Chapter(home or id, home or topic.name, [])).topics.append(topic)
            for place in (*words.get("explains", "").split(), *words.get("lists", "").split()):
                self._about.setdefault(place, []).append(topic)
        self.chapters = [each for each in chapters.values() if each.topics]
        entries = {entry.id: entry for topic in self.topics.values() for entry in topic.entries}
        self.named: dict[str, Topic | Listed] = {**self.topics, **entries}
        self.version = sha256(repr(self.chapters).encode()).hexdigest()[:10]

    def about(self, place: str) -> list[Topic]:
        """Gives the topics that explain a template, such as `forms/resist`, or that list a kind."""
        return self._about.get(place, [])

    def _topic(self, id: str, words: Mapping[str, str]) -> Topic:
        kinds, detail = words.get("lists", "").split(), words.get("each", "")
        return Topic(
            id,
            self._filled(words.get("name", id)),
            self._filled(words["text"]),
            tuple(filter(None, self._filled(words.get("rule", "")).splitlines())),
            tuple(other for other in words.get("see", "").split() if other in self._written),
            tuple(self._listed(kind, entry, detail) for kind in kinds for entry in self._ids(kind)),
            words.get("also", ""),
        )

    def _ids(self, kind: str) -> Iterable[str]:
        """Gives the ids of a kind. The content decides where it can, since a removed entry's words stay behind."""
        entries = _fields(self._content).get(kind)
        if isinstance(entries, dict):
            return entries
        rules = self._rules
        off = set(rules.installed.ids.get(kind, ())).difference(rules.ids.get(kind, ())) if rules else ()
        return [id for id in self._wording.texts.get(kind, {}) if id not in off]

    def _listed(self, kind: str, id: str, detail: str) -> Listed:
        entries = _fields(self._content).get(kind)
        own = _fields(entries[id] if isinstance(entries, dict) else None)
        name, text = (self._wording.term(kind, id, field) for field in ("name", "text"))
        if self._rules and not detail and (made := self._rules.each(EntryDetail).get(kind)):
            return Listed(f"{kind}.{id}", name, text, made.worded(self._rules, self._wording, id))
        return Listed(f"{kind}.{id}", name, text, self._filled(detail, own))

    def _filled(self, text: str, own: Mapping[str, object] | None = None) -> str:
        def value(blank: re.Match[str]) -> str:
            name, id = blank.groups()
            return self._wording.term(name, id) if id else str({**self._values, **(own or {})}.get(name, blank[0]))

        return BLANK.sub(value, text)


@lru_cache(maxsize=64)
def reference_of(rules: Rules, wording: Wording) -> Reference:
    return Reference(rules.content, wording, rules)


def _fields(value: object) -> dict[str, object]:
    return asdict(value) if isinstance(value, Struct) else {}
