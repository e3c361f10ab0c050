"""Holds what writing a scoundrel and writing a crew share.

A draft uses the ids of the file that the sheet came from.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import fields as struct_fields

from highdie.engine.data.pack import ENGLISH
from highdie.engine.data.paths import Path, value_at
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Json, JsonObject
from highdie.engine.visibility.views import SeatView
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.items import HomebrewItem, homebrew_items
from highdie.exchange.blades.ocf.vocabulary import (
    EFFECTS,
    HOMEBREW,
    LISTED,
    OPTIONS,
    OUR_FIELDS,
    OURS,
    TYPES,
    VERSION,
    WITH_MODIFIERS,
)
from highdie.exchange.files import File
from highdie.exchange.names import Names, same_name, slug
from highdie.games.blades.play import Play

T = TypeVar("T")

ID = "ocf"
_TARGETS = {to: target for target, to in EFFECTS.items()}
_LISTS = ("features", "inventory")


def document_id(play: AnyPlay, owner: Path) -> str:
    origin = play.state.origins.get("-".join(owner))
    if origin and origin.format == ID and isinstance(id := value_at(origin.document, ("file", "id")), str):
        return id
    name = value_at(play.state, (*owner, "name")) if len(owner) == 1 else ""
    return "-".join(filter(None, ("highdie", *owner, name and slug(name))))


class Draft:
    def __init__(self, play: Play, owner: Path, pack: str, original: dict[str, Json]) -> None:
        self.play, self.sight, self.original = play, SeatView(play), original
        self.head = {
            "specVersion": VERSION,
            "id": document_id(play, owner),
            "packs": [{"id": pack, "version": VERSION}],
        }
        self.values: dict[str, object] = {}
        self.choices: dict[str, object] = {}
        self.said: dict[str, dict[str, object]] = {"sheet": {}, "entries": {}, "homebrew": {}}
        self._prefix, self._names = f"{pack}:", Names(play.rules)
        self._lists: dict[str, list[dict[str, object]]] = {key: [] for key in _LISTS}
        self._content: list[dict[str, object]] = []
        self._words: dict[str, str] = {}
        source = Fields(File("", b""), original)
        self.items = homebrew_items(source)
        self._language = source.under("homebrew").text("defaultLanguage") or ENGLISH
        self._unclaimed = {each["id"]: (key, each) for key in _LISTS for each in original.get(key, ())}
        self._ids = set(self._unclaimed)

    def document(self, **more: object) -> dict[str, object]:
        homebrew = {"defaultLanguage": self._language, "content": self._content, "i18n": {self._language: self._words}}
        ours = without_blanks(self.said)
        parts = {"homebrew": self._content and homebrew, "values": self.values, "choices": without_blanks(self.choices)}
        return without_blanks({**self.head, **more, **parts, **self._lists, "extensions": ours and {OURS: ours}})

    def value(self, key: str, value: object) -> None:
        if value:
            self.values[self._prefix + key] = value

    def plain(self, sheet: Struct, texts: Mapping[str, str], numbers: Mapping[str, tuple[str, int]]) -> None:
        """Writes the fields that are one value each, by a vocabulary's tables. A deleted module's are left out."""
        for key, field in texts.items():
            text = getattr(sheet, field, "")
            self.value(key, self.play.text(LISTED[field], text) if field in LISTED else text)
        for key, (field, high) in numbers.items():
            self.value(key, min(high, getattr(sheet, field, 0)))

    def picks(self, kind: str, ids: Iterable[str]) -> list[dict[str, object]]:
        return [{"option": self.option(kind, id)} for id in ids if id]

    def option(self, kind: str, id: str, **item: object) -> str:
        """Gives the format's id for one of our entries. One that its packs lack goes into the file's homebrew."""
        name = self.play.text(kind, id)
        for each in self.items.values():
            if each.type == TYPES[kind] and self.means(each, kind, id):
                return each.id
        theirs = next((theirs for theirs, ours in OPTIONS[kind].items() if ours == id), None)
        changed = any(id in pack.content.get(kind, ()) for pack in self.play.state.own_packs.values())
        if theirs and not (changed and kind in WITH_MODIFIERS):
            return theirs
        entry = getattr(self.play.content, kind).get(id)
        plain = [each for each in getattr(entry, "modifiers", ()) if not (each.when or each.offered or each.chosen)]
        effects = [{"target": _TARGETS[it.to], "op": "add", "value": it.amount} for it in plain if it.to in _TARGETS]
        option = self.brew(TYPES[kind], name, self.play.text(kind, id, "text"), effects=effects, **item).id
        if entry is None:
            self.said["homebrew"][option] = {"writeIn": True}
        elif kind in WITH_MODIFIERS:
            words = {
                key: text for key, text in self.play.rules.texts.get(kind, {}).get(id, {}).items() if key != "text"
            }
            self.said["homebrew"][option] = {"entry": to_builtins(entry), "words": words}
        return option

    def choice(self, id: str, pick: object, kind: str, among: Iterable[str]) -> dict[str, object]:
        """Gives one of a playbook's or a crew type's choices.

        With nothing to choose `among`, it offers the whole pool.
        """
        options = ", ".join("@" + self.option(kind, each) for each in dict.fromkeys(among))
        pool = {"type": TYPES[kind], "where": options and f"item.id in [{options}]"}
        return {"id": id, "pick": pick, "from": without_blanks(pool)}

    def means(self, item: HomebrewItem, kind: str, id: str) -> bool:
        name = self.play.text(kind, id)
        return item.name == name or same_name(item.name, name) or self._names.match(kind, item.name) == id

    def brew(self, type: str, name: str, text: str = "", **item: object) -> HomebrewItem:
        base = f"{_plain(type)}.{_plain(name) or 'item'}"
        id = next(id for id in (f"{base}-{n}" if n > 1 else base for n in count(1)) if HOMEBREW + id not in self.items)
        self._content.append(without_blanks({"id": id, "type": type, **item}))
        self._words |= without_blanks({f"{id}.name": name, f"{id}.description": text})
        source = Fields(File("", b""), self._content[-1])
        self.items[HOMEBREW + id] = HomebrewItem(HOMEBREW + id, type, name, text, [], source.under("fields"), source)
        return self.items[HOMEBREW + id]

    def former(self, items: Iterable[str], label: str) -> dict[str, str]:
        """Gives the original's entry for something that has no id of its own here, if it has one left."""
        items = set(items)
        for _, entry in self._unclaimed.values():
            item = self.items.get(entry["item"])
            written = entry.get("state", {}).get("label", "").strip() or (item.name if item else "")
            if entry["item"] in items and (written == label or same_name(written, label)):
                return {"id": entry["id"], "item": entry["item"]}
        return {}

    def entry(self, item: str, id: str | None, state: JsonObject, place: str = "features", **more: object) -> str:
        """Adds an entry and gives its id, which is a new one unless `id` will do."""
        id = id or ""
        if id in self._unclaimed:
            place = self._unclaimed.pop(id)[0]
        elif not id or id in self._ids or not (id.isascii() and id[0].isalnum() and len(id) < 190):
            base = _plain(item.partition(":")[2])
            id = next(id for id in (f"{base}-{n}" for n in count(1)) if id not in self._ids)
        self._ids.add(id)
        self._lists[place].append(without_blanks({"id": id, "item": item, "state": state, **more}))
        return id

    def extend(self, part: str, record: Struct, id: str | None = None, **instead: object) -> None:
        """Puts in our extension whatever of a record is not blank, has no place, and may be seen by this seat."""
        shown = self.sight.show(record)
        said = {name: shown[name] for name in OUR_FIELDS[part] if shown.get(name) not in (None, "", [], {})}
        said = {name: value for name, value in said.items() if value != _default(record, name)}
        said = {name: value for name, value in (said | instead).items() if value is not OMIT}
        if id is None:
            self.said["sheet"] = said
        elif said:
            self.said["entries"][id] = said


OMIT = object()


def without_blanks(data: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in data.items() if value}


def _default(record: Struct, name: str) -> object:
    defaults = {each.name: each.default for each in struct_fields(record)}
    return defaults[name]


def _plain(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", slug(re.sub("(?<=[a-z])(?=[A-Z])", "-", name))))
