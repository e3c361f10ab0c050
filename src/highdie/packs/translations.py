"""Lays a language over a pack's English."""

from msgspec.structs import replace

from highdie.engine.data.pack import ENGLISH, POINTERS, Pack, text_fields
from highdie.engine.text.language import ORIGINAL, Language
from highdie.packs.reading import overlaid

HEADER = ("name", "credit", "licence")
"""What people read of a pack, beside its text."""


def translated(pack: Pack, language: Language) -> Pack:
    """Gives the pack as a language's readers have it: its own `text/<code>`, or else the catalogue's, or English."""
    if language is ORIGINAL:
        return pack
    words = {
        kind: {
            id: {
                field: text if field in POINTERS else language.pack_text(f"{kind}.{id}.{field}", text)
                for field, text in text_fields(each).items()
            }
            for id, each in entries.items()
        }
        for kind, entries in pack.text.get(ENGLISH, {}).items()
    }
    own = {code.lower().replace("_", "-"): each for code, each in pack.text.items() if code != ENGLISH}
    for code in (language.code.partition("-")[0], language.code):
        for kind, entries in own.get(code.lower(), {}).items():
            words = overlaid(words, {kind: {id: text_fields(each) for id, each in entries.items()}}, depth=2)
    header = {field: language.pack_text(f"pack.{pack.id}.{field}", getattr(pack, field)) for field in HEADER}
    return replace(pack, text={ENGLISH: words}, **header)
