"""Gives an imported entry the mechanics that go with its name in the book. They stand in the pack beside this file."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins

from highdie import catalog
from highdie.engine.assembly.declarations import declared_by
from highdie.engine.data.pack import ENGLISH, Pack, text_fields
from highdie.engine.data.paths import strings_in
from highdie.engine.errors import Malformed
from highdie.engine.schema import Json, JsonObject, replace
from highdie.engine.words import msg
from highdie.exchange.blades.whole import COMPLETE
from highdie.exchange.host_imports import KEPT_PACK
from highdie.exchange.intake import PRIVATE_PACK, Intake
from highdie.exchange.names import keys_of, slug
from highdie.games.blades.game import BLADES
from highdie.packs.checking import check_entries
from highdie.packs.reading import PackSource

FOLDER = Path(__file__).parent / "pack"
_NEEDS = {"innate": "abilities", "traumas": "traumas", "operations": "operations", "starting_upgrades": "upgrades"}
"""This is the kind of entry that each of these fields names."""


class Title(NamedTuple):
    """A title holds the name that a file gives an entry, and the book's name for it."""

    name: str
    original: str = ""
    """This is the book's name for what it was made from, if that is another."""
    translated: bool = False
    """Says whether this is the original itself in another language, and not somebody's altered copy."""

    @property
    def english(self) -> str:
        return self.original or self.name

    @property
    def words(self) -> dict[str, str]:
        return {"name": self.name, "also": self.original} if self.translated else {"name": self.name}


@cache
def pack() -> Pack:
    whole = PackSource(FOLDER, installed=True).pack
    return whole if COMPLETE else _playable(whole)


def _playable(book: Pack) -> Pack:
    """Leaves out each entry that needs a module which has been deleted, and then those that name such an entry."""
    content = {
        kind: {id: entry for id, entry in entries.items() if is_playable(kind, entry, id, book)}
        for kind, entries in book.content.items()
    }
    return book if content == book.content else _playable(replace(book, content=content))


def is_playable(kind: str, entry: object, id: str = "entry", book: Pack | None = None) -> bool:
    """Says whether an entry names only what the installed modules and the book have."""
    book = book or pack()
    try:
        below = [*catalog.packs_of(BLADES).values(), book]
        check_entries(declared_by(BLADES), replace(book, content={kind: {id: entry}}), below)
    except Malformed:
        return False
    return True


def words_of(kind: str, id: str) -> dict[str, str]:
    made = id.replace("-", " ").replace("_", " ").title().replace(" And ", " and ").replace(" The ", " the ")
    return {"name": made} | text_fields(pack().text[ENGLISH].get(kind, {}).get(id, {}))


def id_of(kind: str, name: str) -> str | None:
    """Gives the id that a name has in the book's pack, which also has other names for a few of our own entries."""
    return next((_ids(kind)[key] for key in keys_of(name) if key in _ids(kind)), None)


@cache
def _ids(kind: str) -> dict[tuple[str, ...], str]:
    ids = {**pack().content.get(kind, {}), **pack().text[ENGLISH].get(kind, {})}
    names = {id: (words["name"], *words.get("also", "").split(",")) for id in ids for words in [words_of(kind, id)]}
    return {key: id for id in ids for name in names[id] for key in keys_of(name)}


def mechanics(kind: str, name: str) -> dict[str, Json] | None:
    found: dict[str, Json] | None = pack().content.get(kind, {}).get(id_of(kind, name) or "")
    return found


def match(intake: Intake, kind: str, title: Title) -> str | None:
    """Gives the table's entry that a title means, in whatever language it is."""
    english = (title.english, slug(title.english), id_of(kind, title.english) or "")
    names = (*english, title.name) if title.translated else (title.name, *english)
    return next(filter(None, (intake.match(kind, name) for name in names if name)), None)


def take(intake: Intake, kind: str, title: Title, text: str = "", fields: Mapping[str, object] = {}) -> str | None:
    """Gives the id of an entry that the table or the book knows, which then goes by the file's name at the table.

    `fields` are what the file says of the book's entry, such as an item's load.
    """
    ours, listed = match(intake, kind, title), id_of(kind, title.english)
    if not intake.play.seat.is_gm or (ours and _is_the_tables_own(intake, kind, ours)):
        return ours
    named = bool(ours and alike(intake.called(kind, ours), title.name))
    words = title.words | {"text": text}
    entry = mechanics(kind, title.english)
    if title.original and not title.translated and listed not in _innate():
        if not (ours or entry):
            return None
        intake.warn(
            msg("{name} was made from {original}, and has its rules here.", name=title.name, original=title.original)
        )
        id = ours if named else None
    elif listed and entry is not None:
        id = ours if named and not title.original else listed
    elif ours and not named:
        id = ours
    else:
        return ours
    if listed and entry is not None:
        return _define(intake, kind, listed, words, fields, id)
    theirs = intake.play.rules.texts.get(kind, {}).get(ours or "", {})
    kept = {field: each for field, each in theirs.items() if field != "also" and not id}
    return intake.define(kind, kept | words, to_builtins(intake.entry(kind, ours or "")), id)


def starting_entry(intake: Intake, kind: str, title: Title) -> tuple[dict[str, str], dict[str, object]]:
    """Gives the words and the fields that the book has for a playbook or crew type, and brings in what they name."""
    listed, entry = id_of(kind, title.english), mechanics(kind, title.english)
    if not listed or entry is None:
        return {}, {}
    for field, needed in _NEEDS.items():
        for id in entry.get(field, ()):
            _bring(intake, needed, id)
    return words_of(kind, listed), {field: each for field, each in entry.items() if field != "map"}


def kind_by_words(*texts: str) -> str | None:
    """Gives the kind of item that the first of some texts to have a telling word speaks of."""
    kinds = {id: words_of("item_kinds", id).get("words", "") for id in pack().text[ENGLISH]["item_kinds"]}
    return next((id for text in texts for id, words in kinds.items() if _stems(words) & _stems(text)), None)


def _stems(text: str) -> set[str]:
    return {word for key in keys_of(text)[1:] for word in key}


def _define(
    intake: Intake, kind: str, listed: str, words: Mapping[str, str], fields: JsonObject, id: str | None
) -> str | None:
    entry = pack().content[kind][listed]
    id = intake.define(kind, words_of(kind, listed) | dict(words), entry | dict(fields), id)
    for each in set(strings_in(entry.get("modifiers", []))):
        _bring(intake, "item_kinds", each)
        _bring(intake, "operations", each)
    for other, key, reserved in _reserved_for(listed):
        holders = intake.pack["content"].get(other, {}).get(key, {}).get("for", ())
        intake.define(other, words_of(other, key), reserved | {"for": sorted({*holders, id})}, key)
    return id


def _bring(intake: Intake, kind: str, id: str) -> None:
    """Adds an entry of the book's that another names. Its text comes with its own file, if that ever does."""
    if id in pack().content.get(kind, {}) and intake.match(kind, id) != id:
        _define(intake, kind, id, {"name": words_of(kind, id)["name"]}, {}, id)


def _reserved_for(holder: str) -> Iterator[tuple[str, str, dict[str, object]]]:
    for kind in ("lists", "moves"):
        yield from ((kind, id, each) for id, each in pack().content[kind].items() if holder in each["for"])


def _innate() -> set[str]:
    return {id for playbook in pack().content["playbooks"].values() for id in playbook["innate"]}


def _is_the_tables_own(intake: Intake, kind: str, id: str) -> bool:
    packs = intake.play.state.own_packs.values()
    return any(id in each.content.get(kind, ()) for each in packs if each.id not in (PRIVATE_PACK.id, KEPT_PACK.id))


def alike(one: str, other: str) -> bool:
    return not set(keys_of(one)).isdisjoint(keys_of(other))
