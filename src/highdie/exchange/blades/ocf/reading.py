"""Holds what reading a scoundrel and reading a crew share: picks, entries, homebrew and our own extension."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import TypeVar

from msgspec import Struct

from highdie.engine.data.parsing import parse
from highdie.engine.data.paths import Path
from highdie.engine.errors import unknown
from highdie.engine.schema import Json
from highdie.engine.words import msg
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.homebrew import Homebrew
from highdie.exchange.blades.ocf.vocabulary import (
    CREW,
    HOMEBREW,
    LISTED,
    MODULE_OF_GROUP,
    MODULE_OF_TYPE,
    OPTIONS,
    OUR_FIELDS,
    OURS,
    SCOUNDREL,
    TYPES,
)
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose

T = TypeVar("T", bound=Struct)
_COMPUTED = re.compile(r".*:(turf|war|.*\.max|attributes\..*|harm\..*|upgrades\.(mastery|workshop))")
_ENTRY_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,192}")


class Entry:
    def __init__(self, source: Fields) -> None:
        self.source, self.id, self.state = source, source.needed("id"), source.under("state")
        self.item = source.data["item"] = source.needed("item").casefold()
        if not _ENTRY_ID.fullmatch(self.id):
            raise source.wrong("id", msg("letters, digits, hyphens and underscores"))
        self.label = self.state.text("label").strip()
        self.choices = source.under("choices")


class Reading:
    def __init__(self, intake: Intake, document: Fields, owner: Path, prefix: str) -> None:
        self.intake, self.document, self.owner = intake, document, owner
        self.values, self.choices = document.under("values", prefix), document.under("choices")
        self.extension = document.under("extensions").under(OURS)
        self.homebrew = Homebrew(intake, document, owner, self.extension.under("homebrew"))
        self.entries = [Entry(each) for key in ("features", "inventory") for each in document.each(key)]
        self._unread: list[tuple[str, Fields]] = [("", self.values), ("", self.choices)]
        seen = set()
        for entry in self.entries:
            if entry.id in seen:
                raise entry.source.problem("id", msg("the id “{id}” is given twice", id=entry.id))
            seen.add(entry.id)
            self._unread += [(entry.label or entry.id, each) for each in (entry.source, entry.state, entry.choices)]
        self.entries = [entry for entry in self.entries if not self._noted_without_module(entry)]

    def plain(self, texts: Mapping[str, str], numbers: Mapping[str, tuple[str, int]]) -> dict[str, Json]:
        """Gives the fields that are one of the file's values each, by a vocabulary's tables."""
        found: dict[str, Json] = {}
        for key, field in texts.items():
            text = self.values.text(key).strip()
            found[field] = self.intake.listed(LISTED[field], text) if field in LISTED else text
        return found | {field: self.values.number(key, high=high) for key, (field, high) in numbers.items()}

    def picks(self, choices: Fields, choice: str) -> list[Fields]:
        picks = choices.each(choice)
        self._unread += [(choice, pick) for pick in picks]
        return picks

    def nested(self, pick: Fields) -> Fields:
        choices = pick.under("choices")
        self._unread.append((pick.text("option"), choices))
        return choices

    def chosen(self, kind: str, source: Fields, key: str = "option") -> str:
        """Gives what a sheet stores for a pick, or for an entry's item."""
        option = source.data[key] = source.needed(key).casefold()
        if option in OPTIONS[kind]:
            return self.homebrew.taken(kind, option)
        brewed = {id for id, each in self.homebrew.items.items() if each.type == TYPES[kind]}
        if option not in brewed and option.partition(":")[0] in (SCOUNDREL, CREW, HOMEBREW[:-1], option):
            raise source.problem(key, unknown(key, option, [*OPTIONS[kind], *brewed]).message)
        return self.homebrew.taken(kind, option)

    def all_chosen(self, kind: str, choices: Fields, choice: str) -> tuple[str, ...]:
        return tuple(self.chosen(kind, pick) for pick in self.picks(choices, choice))

    def only(self, choice: str) -> Fields | None:
        """Gives the pick of a choice that takes one. Any more are kept as notes."""
        picks = self.picks(self.choices, choice)
        for pick in picks[1:]:
            self.intake.note(self.owner, choice, pick.text("option"))
        return picks[0] if picks else None

    def ours(self, part: str, into: type[T], entry: Entry | None = None, **needed: object) -> T:
        """Gives a sheet or a record with what our extension says of it, and nothing else yet."""
        said = self.said(entry)
        given = {name: said[name] for name in OUR_FIELDS[part] if name in said}
        self.note_all({name: given.pop(name) for name in list(given) if name not in into.__struct_fields__})
        with self.document.file.blamed(getattr(said, "line", 0)):
            return parse(given | needed, into)

    def said(self, entry: Entry | None = None) -> dict[str, object]:
        return (self.extension.under("entries").under(entry.id) if entry else self.extension.under("sheet")).data

    def type_of(self, entry: Entry) -> str:
        """Gives the type of an entry's homebrew item, or empty text if it has none."""
        return self.homebrew.items[entry.item].type if entry.item in self.homebrew.items else ""

    def stray(self, entry: Entry, known: list[str]) -> None:
        """Keeps an unknown entry as a note, or refuses it if its item claims to be from one of the two packs."""
        pack = entry.item.partition(":")[0]
        if pack in (SCOUNDREL, CREW, entry.item) or (pack + ":" == HOMEBREW and not self.type_of(entry)):
            raise entry.source.problem("item", unknown("item", entry.item, [*known, *self.homebrew.items]).message)
        self.intake.note(self.owner, entry.label or entry.id, entry.item)

    def note_all(self, data: Mapping[str, object], about: str = "") -> None:
        """Keeps as notes what our extension says of something whose module has been deleted."""
        for name, value in deepcopy(data).items():
            Loose({name: value}).note_rest(self.intake, self.owner, about, secret=name == "secret_notes")

    def count(self, key: str, expected: int) -> None:
        """Notes a stored count if it disagrees with the length of the list that it counts."""
        if (stored := self.values.number(key)) != max(0, expected):
            self.intake.note(self.owner, key, stored)

    def finish(self) -> None:
        for key in self.values.data:
            if _COMPUTED.fullmatch(str(key)):
                raise self.values.problem(key, msg("“{key}” is worked out, and cannot be stored", key=key))
        self.values.refuse_slips()
        self.choices.refuse_slips()
        self.homebrew.keep_the_rest()
        for what, text in self._leftovers():
            self.intake.note(self.owner, what, text)
        extensions = tuple(str(name) for name in self.document.under("extensions").data if name != OURS)
        if extensions:
            self.intake.note(self.owner, msg("Other tools' data, kept for export"), ", ".join(extensions))

    def _noted_without_module(self, entry: Entry) -> bool:
        """Keeps an entry as a note if its module has been deleted, and says whether it did."""
        module = MODULE_OF_TYPE.get(self.type_of(entry)) or MODULE_OF_GROUP.get(entry.item.partition(".")[0])
        if module is None or module in INSTALLED:
            return False
        self.intake.note(self.owner, entry.label or entry.id, entry.item)
        self.note_all(self.said(entry), entry.label or entry.id)
        return True

    def _leftovers(self) -> Iterator[tuple[str, str]]:
        for holder, fields in self._unread:
            yield from ((f"{holder}, {key}" if holder else key, text) for key, text in fields.rest())
        passing = {key: self.document.get(key) for key in ("applied", "followUps")}
        yield from Fields(self.document.file, passing).rest()
