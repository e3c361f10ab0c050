"""Makes a name out of the id of whatever a pack declares and leaves unnamed.

It also gives those things their topics in the rules reference.
"""

from collections.abc import Iterable, Iterator
from typing import cast

from msgspec import Struct

from highdie.engine.data.pack import CHAPTERS, TOPICS
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.vocabulary import Mechanics
from highdie.engine.text.language import Language
from highdie.engine.words import Texts, msg

GROUPS = "track_groups"
_CHAPTER, _OWN_RULES = "own-rules", msg("This table's own rules")
_TOPICS = {
    "rules": (msg("Rules for everyone"), msg("These rules apply to every character at this table.")),
    "moves": (msg("This table's moves"), msg("These moves are played beside the usual ones.")),
    "sheets": (msg("This table's sheets"), msg("These sheets are kept beside the characters'.")),
    "tracks": (msg("This table's tracks"), msg("These tracks are kept beside the usual ones.")),
    "lists": (msg("This table's lists"), msg("These lists are filled in by hand.")),
}
"""The rules reference lists each of these kinds that has entries."""


def with_made_names(texts: Texts, content: Struct, own_numbers: Iterable[str], language: Language) -> Texts:
    """Names what is unnamed. An input, a box or a link is named by the field of its entry's words that has its id."""
    if "formulas" not in content.__struct_fields__:
        return texts
    filled = {kind: dict(entries) for kind, entries in texts.items()}
    for kind, id, fields in (*_nameable(content), *(("options", id, ()) for id in own_numbers)):
        made = {field: _made(field) for field in fields} | {"name": _made(id)}
        filled.setdefault(kind, {})[id] = {**made, **filled.get(kind, {}).get(id, {})}
    listed = {kind: words for kind, words in _TOPICS.items() if getattr(content, kind, None)}
    for kind, (name, text) in listed.items():
        topic = {"name": language.sentence(name.text), "text": language.sentence(text.text)}
        filled.setdefault(TOPICS, {}).setdefault(f"own-{kind}", topic | {"chapter": _CHAPTER, "lists": kind})
        filled.setdefault(CHAPTERS, {}).setdefault(_CHAPTER, {"name": language.sentence(_OWN_RULES.text)})
    return filled


def _nameable(content: Struct) -> Iterator[tuple[str, str, Iterable[str]]]:
    declared = cast(Mechanics, content)
    yield from (("sheets", id, each.links) for id, each in declared.sheets.items())
    yield from (("tracks", id, ()) for id in declared.tracks)
    yield from ((GROUPS, each.group, ()) for each in declared.tracks.values() if each.group)
    yield from (("lists", id, each.boxes) for id, each in declared.lists.items())
    yield from (("moves", id, each.inputs) for id, each in declared.moves.items())
    yield from ((kind, id, ()) for kind in ("prices", "formulas") for id in getattr(declared, kind))
    yield from (("rules", id, ()) for id in getattr(content, "rules", ()))
    effects = [each for entry in declared.moves.values() for each in entry.effects()]
    effects += [each for _, entry in mechanical_entries(content) for trigger in entry.triggers for each in trigger.do]
    yield from (("moves", each.offer, ()) for each in effects if each.offer)


def _made(id: str) -> str:
    words = id.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]
