"""Wraps a Foundry actor or item, whose body is under `system` from Foundry 10, and under `data` before."""

import re
from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from highdie.engine import limits
from highdie.engine.data.paths import Path
from highdie.engine.words import in_sense
from highdie.exchange.blades.foundry.originals import title_of
from highdie.exchange.files import File
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, whole
from highdie.exchange.markup import open_and_secret

_TAG = re.compile(r"\(([A-Za-z]{1,2})\) ?(?=.)")
_DISPLAY = ("img", "token", "prototypeToken", "folder", "sort", "permission", "ownership", "_stats", "_key")
_BOOKKEEPING = ("flags.exportSource", "flags.core", "flags.cf")
_UNUSED = ("logic", "purchased", "equipped", "name")
_STOCK_ART = ("icons/", "systems/", "ui/")
_DISPLAY_EFFECTS = ("acquaintances_label", "experience_clues", "playbook")

MULTIPLY, ADD, LOWER, RAISE, REPLACE = 1, 2, 3, 4, 5


class Provenance(Enum):
    COMPENDIUM = auto()
    WORLD = auto()
    EXPORT = auto()


class Access(IntEnum):
    """An access level says what Foundry lets a player do with a document. A journal's page may inherit its entry's."""

    INHERIT = -1
    NONE = 0
    LIMITED = 1
    OBSERVER = 2


class Change(NamedTuple):
    """A change is one line of an active effect."""

    path: str
    mode: int
    value: str

    def applied(self, stored: int) -> int:
        if (value := whole(self.value)) is None:
            return stored
        results = {MULTIPLY: stored * value, ADD: stored + value, LOWER: min(stored, value), RAISE: max(stored, value)}
        return (results | {REPLACE: value}).get(self.mode, stored)

    def __str__(self) -> str:
        sign = {MULTIPLY: "*", ADD: "+", LOWER: "≤", RAISE: "≥"}.get(self.mode, "=")
        return f"{self.path} {sign} {self.value}"


class Document:
    def __init__(self, data: object, file: File, line: int = 0, source: Provenance = Provenance.EXPORT) -> None:
        self.file, self.line, self.source = file, line, source
        self.envelope = envelope = Loose(data)
        self.id = envelope.text("_id")
        name = " ".join(envelope.text("name").split())
        tag = _TAG.match(name)
        self.tag, self.name = (tag[1], name[tag.end() :]) if tag else ("", name)
        type = envelope.text("type").casefold()
        self.type = "clock" if type.endswith("clock") else type
        self.image = str(envelope.peek("img") or "")
        self.access = access(envelope)
        self.title = title_of(envelope, self.type, self.id, self.name)
        self.sort = envelope.number("sort")
        self.body = envelope.under("system" if envelope.peek("system") else "data")
        self.items = [Document(each.data, file, line, source) for _, each in envelope.each("items")]
        self._effects = [effect for _, effect in envelope.each("effects")]
        envelope.skip("system", "data", "items", "effects", *_DISPLAY, *_BOOKKEEPING)
        self.body.skip(*_UNUSED)

    def take_items(self, type: str) -> list["Document"]:
        taken = [item for item in self.items if item.type == type]
        self.items = [item for item in self.items if item.type != type]
        return taken

    def take_item(self, type: str) -> "Document | None":
        """Takes the first item of a type of which a sheet has only one."""
        taken = self.take_items(type)
        self.items += taken[1:]
        return taken[0] if taken else None

    def portrait(self, intake: Intake) -> str | None:
        """Gives the id of the document's picture, unless that is one of Foundry's or the system's own icons."""
        return None if self.image.lstrip("/").startswith(_STOCK_ART) else intake.image(self.image)

    def open_prose(self, intake: Intake, owner: Path, *fields: tuple[Loose, str]) -> str:
        """Gives the text that everyone may read, and keeps what stands in secret blocks as a note for the GM."""
        passages = [open_and_secret("\n".join(holder.texts(path))) for holder, path in fields]
        for _, secret in passages:
            if secret.text:
                intake.note(owner, in_sense("a noun", "Secret"), secret.text, secret=True)
        return "\n\n".join(each.text for each, _ in passages if each.text)

    def own_changes(self) -> list[Change]:
        """Gives the changes of its active effects, without those that were copied from one of its items."""
        copied = {item.id for item in self.items if item._effects and item.id}
        effects = [each for each in self._effects if str(each.peek("origin")).rpartition(".")[2] not in copied]
        return [change for effect in effects for change in _changes(effect) if change.path not in _DISPLAY_EFFECTS]

    def all_changes(self) -> list[Change]:
        """Gives its own changes and its items', in the order in which Foundry applies them."""
        return sorted((each for part in (self, *self.items) for each in part.own_changes()), key=lambda each: each.mode)

    def note_rest(self, intake: Intake, owner: Path, about: str = "", *, secret: bool = False) -> None:
        self.body.note_rest(intake, owner, about, secret=secret)
        self.envelope.note_rest(intake, owner, about, secret=secret)
        for item in self.items:
            item.keep_as_note(intake, owner, secret=secret)

    def keep_as_note(self, intake: Intake, owner: Path, *, secret: bool = False) -> None:
        """Keeps the whole document as a note, when it has no place here at all."""
        fields = [f"{path} {text}" for path, text in self.body.rest() + self.envelope.rest()]
        text = "; ".join(filter(None, (self.type, *fields, *map(str, self.own_changes()))))
        intake.note(owner, self.name[: limits.NAME] or self.id, text, secret=secret)
        for item in self.items:
            item.keep_as_note(intake, owner, secret=secret)


def access(document: Loose, default: int = Access.NONE) -> int:
    """Gives the least access that any player has to a document. The field was `permission` before Foundry 10."""
    levels = (document.under("ownership").data or document.under("permission").data).items()
    given = {user: level for user, each in levels if (level := whole(each)) is not None}
    everyone = given.pop("default", Access.INHERIT)
    named = (level for level in given.values() if level != Access.INHERIT)
    return min((default if everyone == Access.INHERIT else everyone, *named))


def label(text: str) -> str:
    """Gives the word in a translation key such as `BITD.Weak`, which is how Foundry stores some words."""
    return text.removeprefix("BITD.")


def _changes(effect: Loose) -> Iterator[Change]:
    if effect.peek("disabled") in (True, "true"):
        return
    for _, change in effect.each("changes"):
        path = re.sub(r"^(system|data)\.", "", str(change.peek("key") or ""))
        yield Change(path, whole(change.peek("mode")) or 0, str(change.peek("value")))
