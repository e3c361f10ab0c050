"""Turns loose items, as a compendium holds them, into playbooks, crew types and what they list."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import to_builtins

from highdie.engine.data.paths import Path
from highdie.engine.schema import JsonObject
from highdie.engine.words import msg
from highdie.exchange.blades import book
from highdie.exchange.blades.belongings import ACTIONS, Gear, marked
from highdie.exchange.blades.book import Title
from highdie.exchange.blades.foundry import entries
from highdie.exchange.blades.foundry.documents import Document
from highdie.exchange.blades.foundry.entries import COLUMNS, ROWS, Cell
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.intake import Intake
from highdie.exchange.loose import blank, whole
from highdie.exchange.names import slug

if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import Square
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import Upgrade, UpgradeGroup

_ABILITIES = {"ability": ("abilities", "playbooks"), "crew_ability": ("crew_abilities", "crew_types")}
_WORDS = {"background": "backgrounds", "vice": "vices", "crew_reputation": "reputations"}
_TYPES_OF = {
    "": ("class", "ability", "heritage", "background"),
    "crew": ("crew_type", "crew_ability", "crew_upgrade", "crew_reputation", "hunting_grounds"),
    "load": ("item",),
    "vice": ("vice",),
}
"""This is the types of document that the core and each module have a place for."""
TYPES = tuple(type for module, types in _TYPES_OF.items() if module in ("", *INSTALLED) for type in types)
_SUBSTANCE = {"playbooks": "actions", "crew_types": "map"}
_CREW_CLUES = 4
_EVERYONE = ("", "generic")
_FLOORS = {f"attributes.{attribute}.skills.{id}.min": id for attribute, ids in ACTIONS.items() for id in ids}
_SPIRIT_TRACKS = (
    *("stress.name", "stress.max", "trauma.name", "trauma.options", "experience_max"),
    *(f"attributes.{attribute}.exp_max" for attribute in ACTIONS),
)
"""A spirit's effects on these fields are not noted, since the book's mechanics for that spirit do the same."""


def read_compendium(documents: Sequence[Document], intake: Intake) -> None:
    """Defines the entries among some documents.

    A playbook or crew type grows with each file that names it, so the files can come together or one by one.
    """

    def of(type: str) -> list[Document]:
        return sorted((each for each in documents if each.type == type and type in TYPES), key=_printed_order)

    if any(map(of, TYPES)):
        intake.play.need_gm(msg("Only the {gm} can add a pack to the table."))
    for document in of("class"):
        define_playbook(intake, (), document)
    for document in of("crew_type"):
        define_crew_type(intake, (), document, entries.take_claim_map(document))
    for type, (kind, holders) in _ABILITIES.items():
        for document in of(type):
            holder = _class_of(document)
            list_under(intake, holders, holder, "abilities", entries.hold_ability(intake, (), kind, document))
    for document in of("hunting_grounds"):
        holder = _class_of(document)
        list_under(intake, "crew_types", holder, "operations", define_word(intake, (), "operations", document))
    _read_upgrades(intake, of("crew_upgrade"))
    _read_items(intake, of("item"))
    for type, kind in _WORDS.items():
        for document in of(type):
            define_word(intake, (), kind, document)
    _read_heritages(intake, of("heritage"))


def define_playbook(intake: Intake, owner: Path, document: Document) -> str | None:
    body, changes = document.body, document.own_changes()
    dots = {_FLOORS[change.path]: change.applied(0) for change in changes if change.path in _FLOORS}
    dots |= marked({id: body.number(f"base_skills.{id}") for id in _FLOORS.values()})
    most = intake.play.content.numbers.action_dots
    if not all(0 <= each <= most for each in dots.values()):
        text = msg("the dots of {name} must each run from 0 to {most}", name=document.name, most=most)
        raise document.file.problem(text, document.line)
    words = {"text": body.prose("description"), "trigger": body.prose("experience_clues")}
    _note_unread(intake, owner, document)
    return _amend(intake, owner, "playbooks", document.title, words, {"actions": dots} if dots else {})


def define_crew_type(intake: Intake, owner: Path, document: Document, cells: Mapping[int, Cell]) -> str | None:
    """Defines a crew type with its claim map, and gives its id.

    The first of its xp clues is its own, and the other three are every crew's.
    """
    clues = [line.removeprefix("- ") for line in document.body.prose("experience_clues").splitlines()]
    own = clues[:1] if len(clues) == _CREW_CLUES else clues
    words = {"text": document.body.prose("description"), "trigger": "\n".join(own)}
    _note_unread(intake, owner, document)
    squares = list(_squares(intake, cells)) if cells and intake.play.seat.is_gm and "claims" in INSTALLED else []
    rows = [squares[start : start + COLUMNS] for start in range(0, len(squares), COLUMNS)]
    return _amend(intake, owner, "crew_types", document.title, words, {"map": rows} if rows else {})


def adopt(intake: Intake, owner: Path, kind: str, item: Document, define: Callable[[], str | None]) -> str:
    """Gives the id of an actor's playbook or crew type, and defines it if the table has none of that name.

    The actor's copy does not change the table's, unless that has so far only been named by the things that it lists.
    """
    id = book.match(intake, kind, item.title)
    if id and getattr(intake.entry(kind, id), _SUBSTANCE[kind], True):
        _note_unread(intake, owner, item)
        return id
    return define() or id or item.name


def _note_unread(intake: Intake, owner: Path, document: Document) -> None:
    """Notes what a playbook or crew type has besides its words, dots and map."""
    document.body.skip("description", "experience_clues", "base_skills")
    spirit = document.type == "class" and book.mechanics("playbooks", document.title.english)
    unread = (c for c in document.own_changes() if c.path not in _FLOORS and not (spirit and c.path in _SPIRIT_TRACKS))
    entries.note_changes(intake, owner, document.name, unread)
    document.note_rest(intake, owner, document.name)


def define_word(intake: Intake, owner: Path, kind: str, document: Document) -> str:
    """Finds or defines an entry that is only words, such as a vice, and gives what a sheet stores for it."""
    words = {"name": document.name, "text": document.body.prose("description")}
    id = book.match(intake, kind, document.title) or intake.define(kind, words)
    document.body.skip("class")
    if id is None and words["text"]:
        intake.note(owner, document.name, words["text"])
    document.note_rest(intake, owner, document.name)
    return id or document.name


def list_under(intake: Intake, kind: str, holder: str, field: str, id: str) -> None:
    """Adds an entry to one list of a playbook or crew type, which is started if the table does not have it."""
    if holder.casefold() not in _EVERYONE:
        known = book.match(intake, kind, Title(holder))
        known = known or _amend(intake, (), kind, Title(holder), {}, {})
        if known and id not in (there := getattr(intake.entry(kind, known), field)):
            entry = to_builtins(intake.entry(kind, known)) | {field: [*there, id]}
            intake.define(kind, {"name": intake.called(kind, known)}, entry, known)


def _amend(
    intake: Intake, owner: Path, kind: str, title: Title, words: Mapping[str, str], fields: JsonObject
) -> str | None:
    """Defines or updates a playbook or crew type, with the book's fields for whatever the files leave out."""
    id = book.match(intake, kind, title) or slug(title.original) if title.translated else intake.match(kind, title.name)
    entry = to_builtins(intake.entry(kind, id)) if id and intake.match(kind, id) else {}
    printed_words, printed = book.starting_entry(intake, kind, title)
    entry |= {field: each for field, each in printed.items() if field != "operations" or not entry.get(field)}
    id = intake.define(kind, printed_words | title.words | dict(words), entry | dict(fields), id)
    _put_first(intake, kind)
    if id is None and any(words.values()):
        intake.note(owner, title.name, " ".join(filter(None, words.values())))
    return id


def _put_first(intake: Intake, kind: str) -> None:
    """Makes the imported entries of a kind lead their list, in the order of their ids, with those never dealt last."""
    listed = intake.pack["content"].get(kind, {}).items()
    intake.pack["content"][kind] = dict(sorted(listed, key=lambda each: (not each[1].get("random", True), each[0])))
    intake.pack["leads"] = list(_SUBSTANCE)


def _printed_order(document: Document) -> tuple[bool, bool, int]:
    """Gives the key that sorts documents as the book prints them.

    A playbook recommends its first ability, which should not be one that is only there to be taken again.
    """
    return blank(document.body.peek("class_default")), (whole(document.body.peek("price")) or 0) > 1, document.sort


def _class_of(document: Document) -> str:
    return str(document.body.peek("class") or document.body.peek("crew_type") or "").strip()


def _squares(intake: Intake, cells: Mapping[int, Cell]) -> "Iterator[Square]":
    grid = [cells.get(index, Cell("Turf", "", False, frozenset())) for index in range(COLUMNS * ROWS)]
    for index, cell in enumerate(grid):
        right = (index + 1) % COLUMNS > 0 and ("right" in cell.paths or "left" in grid[index + 1].paths)
        down = index + COLUMNS < len(grid) and ("bottom" in cell.paths or "top" in grid[index + COLUMNS].paths)
        yield Square(claim=entries.hold_claim(intake, (), cell) if cell.name else None, right=right, down=down)


def _read_upgrades(intake: Intake, documents: Sequence[Document]) -> None:
    """Defines upgrades and lists each under its crew type. One that names none is placed by its tag, such as (C)."""
    tagged = {each.tag: _class_of(each) for each in documents if each.tag and _class_of(each)}
    for upgrade in entries.upgrades_among(documents):
        holders = [_class_of(each) or tagged.get(each.tag, "") for each in upgrade.documents]
        id = entries.hold_upgrade(intake, (), upgrade)
        if id and intake.entry("upgrades", id, Upgrade).group is UpgradeGroup.SPECIAL:
            for holder in holders:
                list_under(intake, "crew_types", holder, "upgrades", id)


def _read_items(intake: Intake, documents: Sequence[Document]) -> None:
    """Defines items and lists them under their playbooks.

    An item is everyone's unless a playbook lists it, so a standard one that ours reserve goes on each new list.
    """
    if not documents:
        return
    reserved = {id for playbook in intake.play.content.playbooks.values() for id in playbook.items}
    standard = intake.play.content.items.keys() - reserved
    holders = list(dict.fromkeys(map(_class_of, documents)))
    for document in documents:
        holder, text, title = _class_of(document), document.body.prose("description"), document.title
        gear = Gear(document.name, document.body.number("load"), title=title, text=text)
        if book.mechanics("items", title.english) is not None:
            id = book.take(intake, "items", title, text, {"load": gear.item.load})
        else:
            id = gear.match(intake) or intake.define("items", {"name": title.name, "text": text}, gear.item)
        document.body.skip("class")
        entries.note_changes(intake, (), document.name, document.own_changes())
        document.note_rest(intake, (), document.name)
        if id and id not in standard:
            for each in holders if id in reserved and holder.casefold() in _EVERYONE else [holder]:
                list_under(intake, "playbooks", each, "items", id)


def _read_heritages(intake: Intake, documents: Sequence[Document]) -> None:
    if documents:
        words = {"name": "Heritages", "words": ", ".join(each.name for each in documents)}
        intake.define("suggestions", words, {"of": "heritage"})
    for document in documents:
        document.note_rest(intake, (), document.name)
