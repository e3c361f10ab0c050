"""Reads what Foundry and blades-in-the-sheets store alike for a scoundrel: actions, gear, contacts and harm."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from highdie.engine.data.paths import Path
from highdie.engine.harm import FATAL, Wound, describe_harm
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.exchange.blades import book
from highdie.exchange.blades.book import Title
from highdie.exchange.blades.whole import INSTALLED, Scoundrel
from highdie.exchange.intake import Intake

if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import Item

ACTIONS = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
TRAUMAS = ("cold", "haunted", "obsessed", "paranoid", "reckless", "soft", "unstable", "vicious")
PLAYBOOK_TRACK = "playbook"


class Gear(NamedTuple):
    name: str
    load: int
    carried: bool = True
    title: Title | None = None
    """This is the entry that it was made from, where the file says."""
    text: str = ""

    @property
    def item(self) -> "Item":
        """Gives it as an item, whose kind and fineness are the book's or else are guessed from its words."""
        name = self.title.english if self.title else self.name
        if (known := book.mechanics("items", name)) is not None:
            return Item(load=max(0, self.load), kind=known.get("kind"), fine=bool(known.get("fine")))
        kind = book.kind_by_words(name, self.text)
        return Item(load=max(0, self.load), kind=kind, fine=name.casefold().startswith("fine "))

    def match(self, intake: Intake) -> str | None:
        """Finds the table's item of this name and load. A renamed copy matches its original only if that is armor."""
        title = self.title or Title(self.name)
        id = book.match(intake, "items", title)
        if id and title.original and not title.translated and not intake.entry("items", id, Item).armor:
            id = intake.match("items", self.name)
        return id if id and intake.entry("items", id, Item).load == max(0, self.load) else None


def with_gear(intake: Intake, sheet: Scoundrel, gear: Iterable[Gear], owner: Path = ()) -> Scoundrel:
    """Gives a sheet with its gear. An item that the table does not list, or a second of anything, is written in."""
    if "load" not in INSTALLED:
        if carried := [each.name for each in gear if each.carried]:
            intake.note(owner, msg("Items"), ", ".join(carried))
        return sheet
    held: dict[str, bool] = {}
    own: dict[str, Item] = {}
    for each in gear:
        id = each.match(intake)
        if id is None or id in held:
            names = (f"{each.name} ({number})" if number > 1 else each.name for number in count(2 if id else 1))
            id = next(name for name in names if name not in held and name not in intake.play.content.items)
            own[id] = each.item
        held[id] = each.carried
    return replace(sheet, items=tuple(id for id, carried in held.items() if carried), own_items=own)


def with_contacts(intake: Intake, owner: Path, sheet: Scoundrel, contacts: Iterable[tuple[str, str]]) -> Scoundrel:
    """Gives a sheet with one `friend` and one `rival` from pairs of a standing and a name, and notes the others."""
    labels = {"friend": msg("Another friend"), "rival": msg("Another rival")}
    places: dict[str, str] = {}
    for standing, name in contacts:
        if name and (standing not in labels or places.setdefault(standing, name) != name):
            intake.note(owner, labels.get(standing, msg("Contact")), name)
    return replace(sheet, friend=places.get("friend", ""), rival=places.get("rival", ""))


def wounds(intake: Intake, owner: Path, rows: Sequence[Iterable[str]]) -> tuple[Wound, ...]:
    """Gives the wounds in the rows of levels 1 to 4. Fatal harm is only noted, since the table decides who dies."""
    written = [(level, text) for level, row in enumerate(rows, 1) for text in row]
    for level, text in written:
        if level == FATAL:
            intake.note(owner, describe_harm(level), text)
    return tuple(Wound(level=level, text=text) for level, text in written if level < FATAL)


def marked(tracks: Mapping[str, int]) -> dict[str, int]:
    return {id: value for id, value in tracks.items() if value}
