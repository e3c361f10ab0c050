"""Reads the worlds, compendiums and exported documents of Foundry VTT's system for Blades in the Dark."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from highdie.engine.words import msg
from highdie.exchange.blades.belongings import Gear
from highdie.exchange.blades.foundry import character, compendium, crew, world
from highdie.exchange.blades.foundry.documents import Document, Provenance
from highdie.exchange.blades.foundry.journals import read_journal
from highdie.exchange.blades.foundry.packages import DocumentStore, read_stores, select_files
from highdie.exchange.blades.foundry.recognising import PLACELESS, check_names, collection_of, recognises
from highdie.exchange.blades.foundry.updating import FORMAT
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, whole
from highdie.exchange.names import same_name

_READERS: dict[str, Callable[[Document, Intake], None]] = {
    "factions": world.read_factions,
    "faction": world.read_faction,
    "clock": world.read_clock,
    "crew": crew.read_crew,
    "character": character.read_character,
    "npc": world.read_npc,
}
"""They run in this order, since a scoundrel names their crew, and a person their faction, playbook or crew type."""
_MODULE_FOR = {"factions": "factions", "faction": "factions", "crew": "crew"}
_READERS = {type: read for type, read in _READERS.items() if _MODULE_FOR.get(type) in (None, *INSTALLED)}
_CAST = ("character", "crew")


def read(files: Sequence[File], intake: Intake) -> None:
    found = read_stores(files, intake)
    documents = _with_a_place([each for store in found for each in _documents(store, intake)], intake)
    compendium.read_compendium(documents, intake)
    compendium.read_compendium(list(_playbook_items(documents, intake)), intake)
    for type, reader in _READERS.items():
        for document in _in_order([each for each in documents if each.type == type], documents):
            with document.file.blamed(document.line):
                reader(document, intake)
    world.tie_people(intake)
    for document in documents:
        if document.type not in (*_READERS, *compendium.TYPES):
            document.keep_as_note(intake, ())
    journals = [data for store in found if _has_journals(store) for _, data in store.records]
    for entry in sorted(
        (each for each in journals if collection_of(each) == "journal"), key=lambda each: str(each.get("name"))
    ):
        read_journal(Loose(deepcopy(entry)), intake)


def _has_journals(store: DocumentStore) -> bool:
    """Says whether a store's journals are the campaign's. Those of a compendium are a book's pages."""
    return store.source is not Provenance.COMPENDIUM


def _documents(store: DocumentStore, intake: Intake) -> Iterator[Document]:
    for line, data in store.records:
        collection = collection_of(data)
        if not collection:
            yield Document(deepcopy(data), store.file, line, store.source)
        elif collection in PLACELESS and not (collection == "journal" and _has_journals(store)):
            intake.pass_over(PLACELESS[collection])


def _with_a_place(documents: Sequence[Document], intake: Intake) -> list[Document]:
    """Gives the documents to import.

    A lone export is always kept, and a compendium's characters only if no others are in play.
    """
    in_play = any(each.type in _CAST and each.source is not Provenance.COMPENDIUM for each in documents)
    kept = []
    for each in documents:
        if each.source is not Provenance.EXPORT and each.type not in (*_READERS, *compendium.TYPES):
            if each.type:
                intake.pass_over(msg("documents of the type “{type}”", type=each.type[:60]))
        elif in_play and each.type in _CAST and each.source is Provenance.COMPENDIUM:
            intake.pass_over(msg("characters and crews in compendiums"))
        else:
            check_names(each)
            kept.append(each)
    return kept


def _playbook_items(documents: Sequence[Document], intake: Intake) -> Iterator[Document]:
    """Gives the playbook items that scoundrels carry and the table lacks, since their compendium may never come."""
    for actor in documents if intake.play.seat.is_gm else ():
        for item in actor.items:
            gear = Gear(item.name, whole(item.body.peek("load")) or 0, title=item.title)
            if item.type == "item" and "load" in INSTALLED and item.body.peek("class") and not gear.match(intake):
                yield deepcopy(item, {id(item.file): item.file})


def _in_order(these: Sequence[Document], documents: Sequence[Document]) -> list[Document]:
    """Sorts documents in play before a compendium's, and the crew with the most members first."""
    crews = [str(crew.peek("name")) for each in documents for _, crew in each.body.each("crew")]

    def order(document: Document) -> tuple[bool, int, int, str]:
        members = sum(same_name(document.name, name) for name in crews) if document.type == "crew" else 0
        return document.source is Provenance.COMPENDIUM, -members, document.sort, document.name

    return sorted(these, key=order)


FOUNDRY = Format(
    id=FORMAT, name="Foundry VTT", game="blades", recognises=recognises, select_files=select_files, read=read
)
