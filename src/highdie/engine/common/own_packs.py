"""A table's own packs: its homebrew, and its copies of add-ons. The rulebook refuses content that does not check."""

import re
from typing import Annotated

from msgspec import UNSET

from highdie.engine import limits
from highdie.engine.errors import Refused, unknown
from highdie.engine.moves import GM, move
from highdie.engine.pack import ENGLISH, HOMEBREW, Pack
from highdie.engine.parsing import as_stored
from highdie.engine.paths import Path, value_at, with_value
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Json, Record, Stowed, Text, ref, replace
from highdie.engine.words import Term, Wording, msg

OwnPackId = Annotated[str, ref("own_packs", "pack")]
KindId = Annotated[str, ref("kinds", "kind of content")]


class Written(Record, frozen=True, kw_only=True):
    id: str


@move(by=GM, aloud=True)
def keep_pack(play: AnyPlay, pack: Stowed[Pack]) -> None:
    """Gives the table its own copy of a pack, in place of any that it has with that id."""
    store_pack(play, pack)
    play.tell(msg("The table now plays with {pack}", pack=pack.name))


@move(by=GM, aloud=True)
def drop_pack(play: AnyPlay, pack: OwnPackId) -> None:
    """Sheets keep what they took from it, as plain text."""
    if needing := tuple(each.name for each in play.state.own_packs.values() if pack in each.needed()):
        raise Refused("pack_needed", msg("That pack is needed by {packs}.", packs=needing))
    play.tell(msg("The table no longer plays with {pack}", pack=play.name("own_packs", pack)))
    play.drop("own_packs", pack)


@move(by=GM, aloud=True)
def put_entry(
    play: AnyPlay,
    kind: KindId,
    words: Stowed[dict[Id, Text]],
    entry: Stowed[dict[str, Json] | None] = None,
    id: Id | None = None,
    pack: OwnPackId | None = None,
) -> Written:
    """Adds an entry to the homebrew or another of the table's own packs. With an `id` in use, it replaces that one."""
    name = words.get("name", "").strip()
    if not name or len(name) > limits.NAME:
        raise Refused("no_name", msg("Give it a name of at most {limit} characters.", limit=limits.NAME))
    id = id or fresh_entry_id(play, kind, name)
    held = _with(_own(play, pack), ("content", kind, id), entry or {})
    store_pack(play, _with(held, ("text", ENGLISH, kind, id), words | {"name": name}))
    play.tell(msg("Homebrew: {name}", name=name))
    return Written(id=id)


@move(by=GM, aloud=True)
def drop_entry(play: AnyPlay, kind: KindId, id: Id, pack: OwnPackId | None = None) -> None:
    """Takes an entry out of the homebrew or another of the table's own packs. One that it replaced comes back."""
    held = _own(play, pack)
    if id not in held.content.get(kind, {}):
        raise unknown(msg("entry"), id, held.content.get(kind, {}))
    play.tell(msg("Homebrew: {name} is removed", name=Wording(play.rules.texts).say(Term(kind, id))))
    for path in [("content", kind, id), *(("text", language, kind, id) for language in held.text)]:
        held = held if value_at(held, path) is UNSET else with_value(held, path, UNSET)
    store_pack(play, held)


def fresh_entry_id(play: AnyPlay, kind: str, name: str) -> str:
    """An id made from a name. No kind has it, because a roll's `use` names ids of several kinds."""
    base = re.sub(r"[\W_]+", "-", name.casefold().replace("'", "")).strip("-")[: limits.NAME // 2] or kind
    taken = {id for each in play.rules.ids["kinds"] for id in play.rules.ids[each]}
    taken.update(id for entries in _own(play, None).content.values() for id in entries)
    return next(id for id in (base, *(f"{base}-{n}" for n in range(2, len(taken) + 3))) if id not in taken)


def _own(play: AnyPlay, id: str | None) -> Pack:
    blank = Pack(id=HOMEBREW, name="Homebrew", version="1.0.0", credit="", licence="")
    pack: Pack = play.state.own_packs.get(id or HOMEBREW, blank)
    return pack


def _with(pack: Pack, path: Path, value: Json) -> Pack:
    while value_at(pack, path[:-1]) is UNSET:
        path, value = path[:-1], {path[-1]: value}
    changed: Pack = with_value(pack, path, value)
    return changed


def store_pack(play: AnyPlay, pack: Pack) -> None:
    play.put("own_packs", pack.id, value=as_stored(replace(pack, required=False), msg("A table's pack")))
