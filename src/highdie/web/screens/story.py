"""Spells out changes for people: "stress 3 → 5". A pack's `fields` say which are worth telling."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec import UNSET

from highdie import catalog
from highdie.engine.changes import Change
from highdie.engine.pack import CHAPTERS, TOPICS
from highdie.engine.paths import Path
from highdie.engine.rules import Rules
from highdie.engine.schema import Json
from highdie.engine.words import Word, Wording, msg

_BLANK = "–"


class Told(NamedTuple):
    owner: str
    label: str
    change: str


class Story:
    """`name_of` gives a sheet's name, or None if the reader cannot see that sheet now."""

    def __init__(self, rules: Rules, wording: Wording, name_of: Callable[[Path], str | None]) -> None:
        self._rules, self._wording, self._name_of = rules, wording, name_of
        shared: dict[str, Word] = {
            "clocks.filled": "",
            "clocks.size": msg("size"),
            "clocks.secret": msg("secret"),
            "clocks.archived": msg("archived"),
            "variants": msg("variants"),
            "real_dice": msg("players' real dice"),
            "hide_odds": msg("hidden odds"),
        }
        self._labels = {path: wording.say(label) for path, label in shared.items()} | {"options": "{key}"}
        self._labels |= {path: words["name"] for path, words in wording.texts.get("fields", {}).items()}

    def tell(self, changes: Iterable[Change], said: Collection[str] = ()) -> list[Told]:
        """Leaves out a change whose new value the entry has already `said` as its outcome."""
        every = filter(None, map(self._tell, changes))
        return [told for told in every if told.change.removeprefix("+") not in said]

    def _tell(self, change: Change) -> Told | None:
        part = self._rules.part_of(change.path)
        steps = (part[0], *change.path[len(part) :])
        kinds = _kinds_for(steps)
        label, owner = self._label(steps, kinds), self._name_of(part) if len(part) > 1 else ""
        if label is None or owner is None:
            return None
        old, new = change.old, change.new
        if isinstance(old, list | tuple) and isinstance(new, list | tuple):
            signed = [f"−{self._value(each, kinds)}" for each in _without(old, new)]
            signed += [f"+{self._value(each, kinds)}" for each in _without(new, old)]
            return Told(owner, label, ", ".join(signed)) if signed else None
        if isinstance(new, bool):
            switched = self._wording.say(msg("on") if new else msg("off"))
            return Told(owner, label, switched if len(steps) == 1 else self._value(new))
        blank = 0 if isinstance(old, int) or isinstance(new, int) else None
        old, new = (self._value(blank if each is UNSET else each, kinds) for each in (old, new))
        if old == new:
            return None
        if new == _BLANK:
            return Told(owner, label, self._wording.say(msg("no longer {old}", old=old)))
        return Told(owner, label, new if old == _BLANK else f"{old} → {new}")

    def _label(self, steps: Path, kinds: Sequence[str]) -> str | None:
        """The label of the longest stretch of the path that has one. `{key}` stands for the rest."""
        for size in range(len(steps), 0, -1):
            label = self._labels.get(".".join(steps[:size]))
            if label is not None and (size == len(steps) or "{key}" in label):
                return label.replace("{key}", " ".join(self._value(key, kinds) for key in steps[size:])).strip()
        return None

    def _value(self, value: Json, kinds: Sequence[str] = ()) -> str:
        if isinstance(value, bool):
            return self._wording.say(msg("yes") if value else msg("no"))
        if isinstance(value, dict):
            name = self._value(next(filter(None, map(value.get, ("name", "text", "kind", "id"))), None))
            if "level" not in value:
                return name
            level = self._wording.say(msg("level {level}", level=value["level"]))
            return f"{name} ({level})" if value.get("text") else level
        if isinstance(value, list | tuple):
            return ", ".join(map(self._value, value)) or _BLANK
        if isinstance(value, str) and value:
            return self.named(value, kinds)
        return _BLANK if value in (None, "") else str(value)

    def named(self, id: str, kinds: Sequence[str] = ()) -> str:
        """The name of an id of any kind, `kinds` first. What no pack knows is a write-in, and is its own name."""
        others = (kind for kind in self._wording.texts if kind not in (CHAPTERS, TOPICS))
        texts = (self._wording.texts.get(kind, {}) for kind in (*kinds, *others))
        name = next((entries[id]["name"] for entries in texts if "name" in entries.get(id, ())), None)
        variant = None if name else catalog.variants_of(self._rules.game.id).get(id)
        return variant.name if variant else name or id


def _kinds_for(steps: Path) -> tuple[str, ...]:
    """Two kinds can share an id, and a field holds the kind that it is named for: `background`, `crew.contacts`."""
    return tuple(kind for field in steps[1:2] or steps for kind in (f"{steps[0]}_{field}", f"{field}s", f"{field}"))


def _without(items: Iterable[Json], others: Iterable[Json]) -> list[Json]:
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left
