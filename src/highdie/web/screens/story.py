"""Tells changes as sentences: "Ash marks 2 stress (3 → 5)". A pack's `fields` say which are worth telling, and how."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import UNSET

from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.changes import Change
from highdie.engine.data.pack import CHAPTERS, TOPICS
from highdie.engine.data.paths import Path
from highdie.engine.mechanics.telling import Declared
from highdie.engine.text.language import readers_language
from highdie.engine.viewer import Told, capital
from highdie.engine.words import Wording, msg
from highdie.web.screens.sentences import DECLARED, EVERY_GAME, ChangeKind, plain_sentence

_BLANK = re.compile(r"\{(\w+)\}")


class _Difference(NamedTuple):
    how: ChangeKind
    value: object = None
    old: object = None


@lru_cache(maxsize=32)
def _field_words(wording: Wording) -> Mapping[str, Mapping[str, str]]:
    usual = {path: {how: wording.say(each) for how, each in words.items()} for path, words in EVERY_GAME.items()}
    return {**usual, **wording.texts.get("fields", {})}


class Story:
    """Turns changes into sentences. `name_of` gives a sheet's name, or None if the reader cannot see that sheet now.

    `own_label` gives what one sheet calls a field, where that is not the game's word for it.
    """

    def __init__(
        self,
        rules: Rules,
        wording: Wording,
        name_of: Callable[[Path], str | None],
        declared_at: Callable[[Path], Declared | None] = lambda _path: None,
        own_label: Callable[[Path], str] = lambda _path: "",
    ) -> None:
        self._rules, self._wording, self._name_of, self._declared_at = rules, wording, name_of, declared_at
        self._fields, self._own_label = _field_words(wording), own_label

    def tell(self, changes: Iterable[Change], said: Collection[str] = (), filled: Collection[Path] = ()) -> list[Told]:
        """Tells each change, unless its new value is already `said`. A `filled` track has started over."""
        every = (told for change in changes for told in self._tell(change, change.path in filled))
        return [told for told in every if told.change.removeprefix("+") not in said]

    def _tell(self, change: Change, filled: bool) -> Iterator[Told]:
        part = self._rules.part_of(change.path)
        steps = (part[0], *change.path[len(part) :])
        kinds = _kinds_for(steps)
        words, keys = self._words(steps)
        declared = self._declared_at(change.path)
        if not (words or declared) or (owner := self._name_of(part) if len(part) > 1 else "") is None:
            return
        if declared:
            owner, keys = self._wording.say(declared.owner), ()
            words, change = self._as_declared(declared, change)
        elif own := self._own_label(change.path):
            words = {"name": own}
        key = " ".join(self.named(each, kinds) for each in keys)
        label = words.get("name", "").replace("{key}", key)
        for how, new, old in _house_rule(change) if part[0] == "options" else _differences(change.old, change.new):
            blanks = {"who": owner, "key": key, "value": self._value(new, kinds), "old": self._value(old, kinds)}
            tally = f"{old} → {new}".replace("-", "−") if how in (ChangeKind.UP, ChangeKind.DOWN) else ""
            blanks["label"] = label
            blanks["n"] = str(abs(_number(new) - _number(old))) if tally else ""
            blanks["level"] = str(new.get("level", "")) if isinstance(new, dict) else ""
            how = ChangeKind.FILLED if filled else how
            if (written := words.get(how.field)) is None:
                sentence = self._wording.say(plain_sentence(how, owner, label, blanks["value"], blanks["old"]))
            else:
                sentence = _filled(written, blanks)
            brief = tally or _SIGNS.get(how, "") + blanks["value"]
            if sentence:
                yield Told(owner, label, brief, capital(sentence), tally and f"({tally})")

    def _as_declared(self, declared: Declared, change: Change) -> tuple[Mapping[str, str], Change]:
        """Gives the words for a value that a pack declares, and its change as a reader would put it."""
        label, ends = self._wording.say(declared.label), (change.old, change.new)
        own = self._wording.texts.get(declared.text.kind, {}).get(declared.text.id, {}) if declared.text else {}
        words = {how: self._wording.say(each) for how, each in DECLARED.items()} | dict(own) | {"name": label}
        if kind := declared.points_at:
            return words, Change(change.path, *(self._name_of(kind.holder(id).sheet) if id else None for id in ends))
        return words, Change(change.path, *(declared.start if each is UNSET else each for each in ends))

    def _words(self, steps: Path) -> tuple[Mapping[str, str], Path]:
        """Finds the words of the longest stretch of the path that has any, and the rest, for which `{key}` stands."""
        for size in range(len(steps), 0, -1):
            words = self._fields.get(".".join(steps[:size]))
            if words and (size == len(steps) or "{key}" in words.get("name", "")):
                return words, steps[size:]
        return {}, ()

    def _value(self, value: object, kinds: Sequence[str] = ()) -> str:
        if isinstance(value, dict):
            return self._value(next(filter(None, map(value.get, ("name", "text", "kind", "id"))), None))
        if isinstance(value, list | tuple):
            return ", ".join(map(self._value, value))
        if isinstance(value, bool):
            return self._wording.say(msg("on") if value else msg("off"))
        if isinstance(value, str):
            return self.named(value, kinds) if value else ""
        return "" if value is None else str(value)

    def named(self, id: str, kinds: Sequence[str] = ()) -> str:
        """Names an id of any kind, trying `kinds` first. What no pack knows is a write-in, and is its own name."""
        others = (kind for kind in self._wording.texts if kind not in (CHAPTERS, TOPICS))
        texts = (self._wording.texts.get(kind, {}) for kind in (*kinds, *others))
        name = next((entries[id]["name"] for entries in texts if "name" in entries.get(id, ())), None)
        variant = None if name else catalog.variants_of(self._rules.game.id).get(id)
        return readers_language().sentence(variant.name) if variant else name or id


def _kinds_for(steps: Path) -> tuple[str, ...]:
    """Gives the kinds that a field is named for, as in `crew.contacts`. They come first where kinds share an id."""
    return tuple(kind for field in steps[1:2] or steps for kind in (f"{steps[0]}_{field}", f"{field}s", f"{field}"))


def _without(items: Iterable[object], others: Iterable[object]) -> list[object]:
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left


_SIGNS = {ChangeKind.ADDED: "+", ChangeKind.REMOVED: "−", ChangeKind.CLEARED: "−"}


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _differences(old: object, new: object) -> list[_Difference]:
    old, new = (None if each is UNSET else each for each in (old, new))
    if isinstance(old, list | tuple) or isinstance(new, list | tuple):
        was, now = (each if isinstance(each, list | tuple) else () for each in (old, new))
        gone, come = _without(was, now), _without(now, was)
        # A wound that changes level is told once, as it now is.
        stay = [each.get("text") for each in come if isinstance(each, dict)]
        gone = [each for each in gone if not (isinstance(each, dict) and each.get("text") and each["text"] in stay)]
        removed = [_Difference(ChangeKind.REMOVED, each) for each in gone]
        return removed + [_Difference(ChangeKind.ADDED, each) for each in come]
    if isinstance(old, bool) or isinstance(new, bool):
        return [_Difference(ChangeKind.ON if new else ChangeKind.OFF, bool(new))] if bool(old) != bool(new) else []
    if isinstance(old, int) or isinstance(new, int):
        old, new = _number(old), _number(new)
        return [_Difference(ChangeKind.UP if new > old else ChangeKind.DOWN, new, old)] if old != new else []
    if new:
        return [_Difference(ChangeKind.CHANGED if old else ChangeKind.SET, new, old)]
    return [_Difference(ChangeKind.CLEARED, old, old)] if old else []


def _house_rule(change: Change) -> list[_Difference]:
    """Tells a house rule's change. Without one the packs' number holds, which is neither zero nor known to the log."""
    return [_Difference(ChangeKind.CLEARED) if change.new is UNSET else _Difference(ChangeKind.SET, change.new)]


def _filled(sentence: str, blanks: Mapping[str, str]) -> str:
    """Fills a sentence's blanks. If the last is empty, as a wound's description can be, its colon goes too."""
    return _BLANK.sub(lambda found: blanks.get(found[1], found[0]), sentence).removesuffix(": ")
