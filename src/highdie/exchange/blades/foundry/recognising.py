"""Tells this system's files from those of Foundry's other systems, and finds the documents in them."""

from codecs import BOM_UTF8
from copy import deepcopy

from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.exchange.blades.foundry.documents import Document
from highdie.exchange.files import File
from highdie.exchange.loose import Loose, listed
from highdie.exchange.unknown_formats import FOUNDRY_SYSTEM

SYSTEM = "blades-in-the-dark"
_SIGNS = {
    "character": ("attributes.insight.skills", "attributes.prowess.skills", "attributes.resolve.skills", "armor-uses"),
    "crew": ("reputation", "vault", "lair", "turfs"),
    "npc": ("description_short", "associated_class", "associated_faction"),
    "clock": ("type",),
    "faction": ("goal_1", "goal_clock", "hold.value", "status.value"),
    "class": ("base_skills", "experience_clues"),
    "ability": ("class", "price"),
    "item": ("load",),
}
"""Other systems have these types too, so a document is taken for Blades only if its body has one of these fields."""
_OURS_ALONE = (
    "factions",
    "crew_type",
    "crew_ability",
    "crew_upgrade",
    "crew_reputation",
    "vice",
    "hunting_grounds",
    "prison",
)
_ONLY_WORDS = ("heritage", "background")
_STRANGERS = {("pc", "trauma.checked"): "eunos-blades", ("crew", "rep.max"): "eunos-blades", ("scoundrel", ""): "bitd"}
PLACELESS = {
    "macros": msg("macros"),
    "tables": msg("roll tables"),
    "scenes": msg("scenes"),
    "playlists": msg("playlists"),
    "cards": msg("cards"),
    "combats": msg("combats"),
    "messages": msg("chat messages"),
    "adventures": msg("adventures"),
    "journal": msg("journals in compendiums"),
}
"""These are the collections that are passed over, by Foundry's names for them."""
_COLLECTIONS = {
    "pages": "journal",
    "command": "macros",
    "results": "tables",
    "walls": "scenes",
    "sounds": "playlists",
    "cards": "cards",
    "combatants": "combats",
    "speaker": "messages",
    "content": "journal",
    "role": "users",
    "sorting": "folders",
}
"""This is a field that only the documents of one collection have, besides actors and items."""

Records = list[tuple[int, dict[str, object]]]
"""These are documents, each with its line if it has one."""


def recognises(file: File) -> bool:
    return is_of_this_system(file, records_in(file))


def collection_of(data: object) -> str:
    """Gives the collection that a document belongs to, which is empty for an actor or an item."""
    keys = () if _has_body(data) else Loose(data).data.keys()
    return next((name for field, name in _COLLECTIONS.items() if field in keys), "")


def is_of_this_system(file: File, found: Records) -> bool:
    """Says whether some records are for Blades.

    A journal, a macro and the like belong to every system. Another system's actors and items are refused by name.
    """
    records = [Loose(data) for _, data in found if not collection_of(data)]
    if found and not records:
        return True
    for record in records:
        for path in FOUNDRY_SYSTEM:
            check_system(file, record.peek(path))
    documents = [Document(record.data, file) for record in deepcopy(records)]
    for document in documents:
        for (type, sign), system in _STRANGERS.items():
            if document.type == type and (not sign or document.body.peek(sign) is not None):
                check_system(file, system)
    if any(map(_is_ours, documents)):
        return True
    types = tuple(dict.fromkeys(document.type[:60] for document in documents if document.type))[:5]
    if types and any(record.peek(path) == SYSTEM for record in records for path in FOUNDRY_SYSTEM):
        return True
    if file.archive or not types:
        return False
    raise file.problem(
        msg(
            "this is a Foundry VTT file of the type “{types}”, from a system other than “{system}”",
            types=types,
            system=SYSTEM,
        )
    )


def check_names(document: Document) -> None:
    if not document.name:
        raise document.file.problem(msg("this document has no name"), document.line)
    for number, item in enumerate(document.items, 1):
        if not item.name:
            text = msg("item {number} of {name} has no name", number=number, name=document.name)
            raise document.file.problem(text, document.line)


def check_system(file: File, system: object) -> None:
    if system and isinstance(system, str) and system.strip().casefold() != SYSTEM:
        raise file.problem(
            msg(
                "this is a Foundry VTT file for the system “{system}”, and highdie reads those for “{ours}”",
                system=system[:60],
                ours=SYSTEM,
            )
        )


def _is_ours(document: Document) -> bool:
    if document.type in _ONLY_WORDS:
        return isinstance(document.body.peek("description"), str)
    signs = _SIGNS.get(document.type, ())
    return document.type in _OURS_ALONE or any(document.body.peek(path) is not None for path in signs)


def records_in(file: File) -> Records:
    if is_log(file):
        return _replayed(file)
    try:
        return [(0, Loose(data).data) for data in listed(file.document) if _is_document(data)]
    except Malformed:
        return []


def is_log(file: File) -> bool:
    first, _, rest = file.data.removeprefix(BOM_UTF8).strip().partition(b"\n")
    whole_object = first.startswith(b"{") and first.rstrip().endswith(b"}")
    return bool(rest) and whole_object and (b'"_id"' in first or b'"$$' in first)


def _is_document(data: object) -> bool:
    keys = Loose(data).data.keys()
    exported = {"name", "flags"} <= keys and bool(collection_of(data))
    return {"name", "_id"} <= keys or exported or ("type" in keys and _has_body(data))


def _has_body(data: object) -> bool:
    return any(Loose(data).under(key).data for key in ("system", "data"))


def _replayed(file: File) -> Records:
    """Gives the live documents of a `.db` file.

    A `.db` file is a log with a document on each line. The last line for an id wins, and may delete it.
    """
    latest: dict[str, tuple[int, dict[str, object]]] = {}
    for line, text in enumerate(file.text.split("\n"), 1):
        data = Loose(file.json(text, line)).data if text.strip() else {}
        if data.get("$$deleted"):
            latest.pop(str(data.get("_id")), None)
        elif "_id" in data:
            latest[str(data["_id"])] = line, data
    return list(latest.values())
