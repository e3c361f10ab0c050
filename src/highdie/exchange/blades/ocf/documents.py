"""Finds the characters in files and bundles, and reads a crew before those who link to it."""

import re
from collections.abc import Iterator, Sequence

from msgspec import to_builtins

from highdie.engine.words import msg
from highdie.exchange.blades.ocf.drafting import ID, document_id
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.reading_crew import OWNER, read_crew
from highdie.exchange.blades.ocf.reading_scoundrel import read_scoundrel
from highdie.exchange.blades.ocf.vocabulary import CREW, CREW_LINK, SCOUNDREL, SPECS
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.files import File
from highdie.exchange.intake import Intake

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.sheet import Crew

_VERSION_LINE = re.compile(rb"^(\xef\xbb\xbf)?specVersion:", re.MULTILINE)
_HEAD_BYTES = 20_000
_KEYS = ("creating", "values", "features", "inventory", "choices", "links", "homebrew", "applied", "followUps")


def recognises(file: File) -> bool:
    """Says whether a file is in this format.

    YAML that names a version and does not parse is refused for what is wrong with it.
    """
    document = file.document if _VERSION_LINE.search(file.data[:_HEAD_BYTES]) else file.mapping
    return isinstance(document, dict) and "specversion" in (str(key).casefold() for key in document)


def read(files: Sequence[File], intake: Intake) -> None:
    found = [(_pack_of(document), document, kept) for file in files for document, kept in _documents(file)]
    crews = [(document, kept) for pack, document, kept in found if pack == CREW]
    if len(crews) > 1:
        raise crews[1][0].problem("id", msg("this is a second crew, and a table has one. Import them apart."))
    crew_id = crews[0][0].text("id") if crews else document_id(intake.play, OWNER)
    for document, kept in crews:
        factions = read_crew(intake, document)
        if "crew" in INSTALLED:
            intake.remember(OWNER, ID, kept | {"factions": to_builtins(factions)})
    for pack, document, kept in found:
        if pack == SCOUNDREL:
            link = document.under("links").text(CREW_LINK)
            if link and link != crew_id:
                intake.warn(msg("A scoundrel links to the crew “{id}”, which is not in these files.", id=link[:200]))
            # A player's import leaves the crew out, but its dot is part of the rating that they know.
            crew = intake.sheet(OWNER, Crew) if link == crew_id and "crew" in INSTALLED else None
            intake.remember(read_scoundrel(intake, document, crew), ID, kept)


def _documents(file: File) -> Iterator[tuple[Fields, dict[str, object]]]:
    """Gives each character's document in a file, with what to remember of it for export."""
    top = Fields(file, file.located)
    _check_spec(top)
    if top.get("characters") is None:
        yield top, {"file": top.data}
        return
    characters = top.each("characters")
    top.close("packs", "extensions")
    for pack in top.each("packs"):
        pack.text("id")
    envelope = {key: value for key, value in top.data.items() if key != "characters"}
    for place, each in enumerate(characters):
        _check_spec(each)
        yield each, {"file": each.data, "bundle": envelope, "place": place, "of": len(characters)}


def _check_spec(document: Fields) -> None:
    version = document.needed("specVersion")
    if ".".join(version.split(".")[:2]) not in SPECS:
        raise document.problem(
            "specVersion",
            msg(
                "this is version {version} of the Open Character Format, and highdie reads {oldest} to {newest}",
                version=version[:40],
                oldest=SPECS[0],
                newest=SPECS[-1],
            ),
        )


def _pack_of(document: Fields) -> str:
    pins = document.each("packs")
    ids = [pin.needed("id").casefold() for pin in pins]
    document.close("id", "extensions", *_KEYS)
    document.needed("id")
    ours = [id for id in ids if id in (SCOUNDREL, CREW)]
    if not ours:
        raise document.problem(
            "packs",
            msg(
                "this is an Open Character Format file for another game ({packs}). highdie reads {ours}.",
                packs=tuple(id[:60] for id in ids[:5]),
                ours=(SCOUNDREL, CREW),
            ),
        )
    for pin, id in zip(pins, ids, strict=True):
        pin.data["id"] = id
        pin.needed("version")
    return ours[0]
