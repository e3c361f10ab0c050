"""Matches abilities, upgrades and claims by name to the book's or the table's, and defines the others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from highdie.engine.data.paths import Path
from highdie.engine.words import msg
from highdie.exchange.blades import book
from highdie.exchange.blades.belongings import ACTIONS
from highdie.exchange.blades.book import Title
from highdie.exchange.blades.foundry.documents import Change, Document, label
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, blank, whole
from highdie.exchange.names import same_name
from highdie.games.blades.content.entries import Ability, Mode, Modifier
from highdie.games.blades.moves.rolling import TO_DICE

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import Upgrade, UpgradeGroup

COLUMNS, ROWS = 5, 3
_MOST_BOXES = 100
_LEVELLED = re.compile(r"(.+) ([1-9])")
_TARGETS = {
    "base_max_load": ("load_limit", 0),
    "stress.max": ("stress_boxes", 9),
    "trauma.max": ("trauma_boxes", 4),
    "vault.max": ("coin_limit", 0),
    "scoundrel.add_stress": ("stress_boxes", 0),
    "scoundrel.add_trauma": ("trauma_boxes", 0),
}
"""This is what an effect on each field changes here, and the field's default in Foundry."""
HEALING_FLOOR = "healing_clock.min"
HEALING_SEGMENTS = 4


class Cell(NamedTuple):
    """A cell is one square of the claim map. The lair's has no name."""

    name: str
    text: str
    held: bool
    paths: frozenset[str]
    original: str = ""
    """This is the book's name for it, where its own name would not find its rule."""


class LevelledUpgrade(NamedTuple):
    """Groups the items that Foundry has for the levels of one upgrade, such as Vault 1 and Vault 2."""

    title: Title
    level: int
    documents: list[Document]


def hold_ability(intake: Intake, owner: Path, kind: str, document: Document) -> str:
    text = document.body.prose("description")
    id = book.take(intake, kind, document.title, text)
    if id is None:
        id = intake.define(kind, {"name": document.name, "text": text}, _automation(intake, owner, [document]))
    else:
        _note_differences(intake, owner, intake.entry(kind, id, Ability).modifiers, [document])
    document.body.skip("class", "price", "class_default")
    document.note_rest(intake, owner, document.name)
    return intake.hold(owner, kind, document.name, text, id)


def upgrades_among(documents: Iterable[Document]) -> list[LevelledUpgrade]:
    groups: dict[str, LevelledUpgrade] = {}
    for document in sorted(documents, key=lambda each: each.title.english):
        (name, level), (original, first_level) = _levelled(document.name), _levelled(document.title.original)
        title, key = document.title._replace(name=name, original=original), original or name
        groups[key] = LevelledUpgrade(
            title, level or first_level, [*(groups[key].documents if key in groups else ()), document]
        )
    return list(groups.values())


def _levelled(name: str) -> tuple[str, int]:
    found = _LEVELLED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, 0)


def hold_upgrade(intake: Intake, owner: Path, upgrade: LevelledUpgrade) -> str | None:
    """Gives no id for one that only pays for a cohort, since a cohort is its own entry on the sheet."""
    first, title = upgrade.documents[0], upgrade.title
    text = "\n".join(dict.fromkeys(each.body.prose("description") for each in upgrade.documents))
    if title.english.casefold() == "cohort":
        intake.note(owner, msg("Upgrades that pay for cohorts"), ", ".join(each.name for each in upgrade.documents))
        return None
    id = book.match(intake, "upgrades", title)
    if id is None or intake.entry("upgrades", id, Upgrade).group is UpgradeGroup.SPECIAL:
        id = book.take(intake, "upgrades", title, text)
    if id is None:
        group = UpgradeGroup.SPECIAL if first.tag or first.body.peek("class") else UpgradeGroup.LAIR
        boxes = upgrade.level or max(1, min(_MOST_BOXES, first.body.number("price")))
        levels = list({each.name: each for each in upgrade.documents}.values())
        entry = {"group": group, "boxes": boxes, **_automation(intake, owner, levels)}
        id = intake.define("upgrades", {"name": title.name, "text": text}, entry)
    else:
        ours = intake.entry("upgrades", id, Upgrade)
        _note_differences(intake, owner, ours.in_force(ours.boxes), upgrade.documents)
    for each in upgrade.documents:
        each.body.skip("class", "crew_type", "price")
        each.note_rest(intake, owner, each.name)
    intake.hold(owner, "upgrades", title.name, text, id)
    return id


def hold_claim(intake: Intake, owner: Path, cell: Cell) -> str:
    id = book.take(intake, "claims", Title(cell.name, cell.original, bool(cell.original)), cell.text)
    id = id or intake.define("claims", {"name": cell.name, "text": cell.text})
    return intake.hold(owner, "claims", cell.name, cell.text, id)


def take_claim_map(crew_type: Document) -> dict[int, Cell]:
    """Takes a crew type's claim map, with the book's name for each square that was translated."""
    return _with_originals(take_squares(crew_type.body), crew_type.title)


def take_squares(body: Loose) -> dict[int, Cell]:
    """Takes a claim map as it is written, by the number of each square, counted row by row from 0."""
    cells = {}
    for key, turf in body.each("turfs"):
        if 1 <= (number := whole(key) or 0) <= COLUMNS * ROWS:
            name, ways = label(turf.text("name")) or "Turf", turf.under("connects").data
            paths = frozenset([way for way, joined in ways.items() if not blank(joined)] or turf.texts("connects"))
            cells[number - 1] = Cell(
                "" if name == "Lair" else name, turf.prose("description"), turf.flag("value"), paths
            )
            turf.skip("connects", "connected")
    return cells


def _with_originals(cells: dict[int, Cell], crew_type: Title) -> dict[int, Cell]:
    """Gives translated squares the book's names.

    A square has no id, so a translated one is known by its place on a map whose turf lies as the book's does.
    """
    rows = (book.mechanics("crew_types", crew_type.english) or {}).get("map", ())
    printed = [book.words_of("claims", each["claim"])["name"] if each["claim"] else "" for row in rows for each in row]
    pairs = [(square, cell, printed[square]) for square, cell in cells.items() if printed and cell.name]
    claims = [(square, cell, name) for square, cell, name in pairs if name not in ("", "Turf")]
    same_turf = all((cell.name == "Turf") == (name == "Turf") for _, cell, name in pairs)
    translated = same_turf and sum(book.alike(cell.name, name) for _, cell, name in claims) * 2 < len(claims)
    return cells | {
        square: cell._replace(original=name)
        for square, cell, name in claims
        if not book.alike(cell.name, name) and (translated or same_name(cell.name, name.partition("(")[0]))
    }


def note_changes(intake: Intake, owner: Path, name: str, changes: Iterable[Change]) -> None:
    for change in changes:
        intake.note(owner, msg("An effect of {name}", name=name), change)


def _note_differences(intake: Intake, owner: Path, ours: Sequence[Modifier], documents: Iterable[Document]) -> None:
    """Notes each effect of the documents on something that the table's entry, which replaces them, leaves alone."""
    changed = {modifier.to for modifier in ours}
    for document in documents:
        for change in document.own_changes():
            if {modifier.to for modifier in _modifiers(change)} - changed:
                note_changes(intake, owner, document.name, [change])


def _automation(intake: Intake, owner: Path, documents: Sequence[Document]) -> dict[str, object]:
    """Gives the fields that automate the documents' effects, and notes the rest. Only the GM's import automates any."""
    modifiers: list[Modifier] = []
    targets = intake.play.rules.ids["targets"] if intake.play.seat.is_gm else ()
    for document in documents:
        for change in document.own_changes():
            found = [each for each in _modifiers(change) if each.to in targets]
            modifiers += found
            note_changes(intake, owner, document.name, () if found else (change,))
    return {"mode": Mode.AUTOMATIC, "modifiers": modifiers} if modifiers else {}


def _modifiers(change: Change) -> Iterator[Modifier]:
    if change.path in _TARGETS:
        to, usual = _TARGETS[change.path]
        if amount := change.applied(usual) - usual:
            yield Modifier(to=to, amount=amount)
    elif amount := change.applied(0):
        if change.path == HEALING_FLOOR and amount < HEALING_SEGMENTS:
            yield Modifier(to="healing_segments", amount=-amount)
        for attribute in ACTIONS:
            if change.path == f"attributes.{attribute}.bonus":
                yield Modifier(to=TO_DICE.id, amount=amount, when={"roll": "resistance", "attribute": attribute})
