"""Says what a file is when no format reads it."""

from collections.abc import Sequence

from highdie.engine.data.paths import value_at
from highdie.engine.errors import Malformed
from highdie.engine.words import Word, msg
from highdie.exchange.files import File

_SHEET = msg("a spreadsheet, which has to be saved as CSV first")
_BY_START: dict[tuple[bytes, ...], Word] = {
    (b"%PDF",): msg("a PDF"),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): msg("a picture"),
    (b"\xd0\xcf\x11\xe0",): msg("an Office file; a spreadsheet has to be saved as CSV first"),
    (b"SQLite format 3",): msg("an SQLite database"),
}
_BY_MEMBER: dict[str, Word] = {
    "xl/workbook.xml": _SHEET,
    "META-INF/manifest.xml": msg("an OpenDocument file; a spreadsheet has to be saved as CSV first"),
    "word/document.xml": msg("a Word document"),
}
_BY_KEYS: dict[str, tuple[str, ...]] = {
    "Roll20": ("schema_version", "character.attribs"),
    "VTT Enhancement Suite": ("schema_version", "attribs"),
    "D&D Beyond": ("data.baseHitPoints", "data.classes"),
    "Pathbuilder": ("build.ancestry", "build.proficiencies"),
    "Fari": ("fariType",),
    "COMP/CON": ("callsign", "mechs"),
}
FOUNDRY_SYSTEM = ("_stats.systemId", "flags.exportSource.system", "_stats.exportSource.systemId")
"""This is where a Foundry VTT file names its game system."""


def refusal(files: Sequence[File], known: Sequence[Word]) -> Malformed:
    """Gives the error for a lone file, or for all those of one zip. `known` names the formats that can be read."""
    file = File(files[0].archive, b"") if files[0].archive else files[0]
    what = next(filter(None, (_BY_MEMBER.get(each.name) or _identify(each) for each in files if _telling(each))), None)
    if what:
        return file.problem(msg("this is {what}. highdie imports: {known}.", what=what, known=tuple(known)))
    if file.size:
        try:
            if file.opens_as_json or file.name.casefold().endswith((".json", ".yaml", ".yml")):
                _ = file.document
        except Malformed as error:
            return error
    if not files[0].archive and not file.data.strip():
        return file.problem(msg("the file is empty"))
    return file.problem(msg("this is in no format that highdie imports: {known}.", known=tuple(known)))


def _telling(file: File) -> bool:
    """Says whether a file can show what the upload is. A picture in a zip cannot."""
    return not file.archive or file.name in _BY_MEMBER or (not file.is_media and bool(file.mapping))


def _identify(file: File) -> Word:
    def at(path: str) -> object:
        return value_at(file.mapping, tuple(path.split(".")))

    for starts, what in _BY_START.items():
        if file.data.startswith(starts):
            return what
    for system in map(at, FOUNDRY_SYSTEM):
        if system and isinstance(system, str):
            return msg("a Foundry VTT file for the system “{system}”", system=system[:60])
    tools = (tool for tool, paths in _BY_KEYS.items() if all(at(path) for path in paths))
    return next((msg("a file from {tool}", tool=tool) for tool in tools), "")
