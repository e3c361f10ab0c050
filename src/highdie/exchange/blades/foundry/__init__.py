"""Foundry VTT's system for Blades in the Dark: exported actors and items, and compendium files."""

from collections.abc import Sequence

from highdie.engine.words import msg
from highdie.exchange.blades.foundry import character, compendium, crew, world
from highdie.exchange.blades.foundry.recognising import documents_in, folder_packs, recognises
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake

_READERS = {
    "factions": world.read_factions,
    "faction": world.read_faction,
    "npc": world.read_npc,
    "clock": world.read_clock,
    "crew": crew.read_crew,
    "character": character.read_character,
}
"""In this order, since a person names their faction and a scoundrel their crew."""


def read(files: Sequence[File], intake: Intake) -> None:
    documents = [document for file in files for document in documents_in(file)]
    for file in files:
        if folders := folder_packs(file):
            text = msg("Packs that are folders are not read, only .db files and exports: {packs}.", packs=folders)
            if not documents:
                raise file.problem(text)
            intake.warn(text)
    compendium.read_compendium(documents, intake)
    for type, reader in _READERS.items():
        for document in documents:
            if document.type == type:
                with document.file.blamed(document.line):
                    reader(document, intake)
    for document in documents:
        if document.type not in (*_READERS, *compendium.TYPES):
            document.keep_as_note(intake, ())


FOUNDRY = Format(id="foundry", name="Foundry VTT", game="blades", recognises=recognises, read=read)
