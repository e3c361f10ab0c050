"""Moves that change a table's own packs: its homebrew, and its copies of add-ons.

The rulebook refuses content that does not check.
"""

import keyword
import re
from collections.abc import Iterable
from typing import Annotated

from msgspec import UNSET, to_builtins

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.pack import ENGLISH, HOMEBREW, Pack
from highdie.engine.data.parsing import as_stored
from highdie.engine.data.paths import Path, strings_in, value_at, with_value
from highdie.engine.errors import Malformed, Refused, unknown
from highdie.engine.hooks import Flaw
from highdie.engine.moves import GM, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Json, Record, Stowed, Text, ref, replace
from highdie.engine.state import OWN_PACK, TABLE
from highdie.engine.words import msg

FORMER = "former"
"""The kind of text that names the entries which a table once had, each by `kind.id`."""
BLANK_HOMEBREW = Pack(id=HOMEBREW, name="Homebrew", version="1.0.0", credit="", licence="")
_READ_BY_FORMULAS = ("sheets", "tracks", "lists")

OwnPackId = Annotated[str, ref("own_packs", "pack")]
KindId = Annotated[str, ref("kinds", "kind of content")]


class Written(Record, frozen=True, kw_only=True):
    id: str


@move(by=GM, aloud=True)
def keep_pack(play: AnyPlay, pack: Stowed[Pack]) -> None:
    """Gives the table its own copy of a pack, in place of any that it has with that id."""
    store_pack(play, pack)
    for flaw in flaws_of(_rules_now(play), pack):
        if flaw.place[0] == "numbers":
            raise Malformed(flaw.words)
    for flaw in _lasting(play, pack):
        play.warn(msg("One of its rules does nothing. {problem}", problem=flaw.words))
    play.tell(msg("The table now plays with {pack}", pack=pack.name))


@move(by=GM, aloud=True)
def drop_pack(play: AnyPlay, pack: OwnPackId) -> None:
    """Sheets keep what they took from it, by name alone."""
    if needing := tuple(each.name for each in play.state.own_packs.values() if pack in each.needed()):
        raise Refused("pack_needed", msg("That pack is needed by {packs}.", packs=needing))
    play.tell(msg("The table no longer plays with {pack}", pack=play.name("own_packs", pack)))
    leaving = [(kind, id) for kind, entries in play.state.own_packs[pack].content.items() for id in entries]
    OWN_PACK.at(play, pack).drop()
    _keep_names(play, _warn_holders(play, leaving))
    _forget_house_rules(play)


@move(by=GM, aloud=True)
def put_entry(
    play: AnyPlay,
    kind: KindId,
    words: Stowed[dict[Id, Text]],
    entry: Stowed[dict[str, Json] | int | str | None] = None,
    id: Id | None = None,
    pack: OwnPackId | None = None,
) -> Written:
    """Adds an entry to the homebrew or another of the table's own packs. With an `id` in use, it replaces that one."""
    name = words.get("name", "").strip()
    if not name or len(name) > limits.NAME:
        raise Refused("no_name", msg("Give it a name of at most {limit} characters.", limit=limits.NAME))
    id = id or fresh_entry_id(play, kind, name)
    held = _with(_own(play, pack), ("content", kind, id), {} if entry is None else entry)
    store_pack(play, _with(held, ("text", ENGLISH, kind, id), words | {"name": name}))
    waiting = [each.problem for each in play.rules.flaws if each.place[:2] == (kind, id) and each.dormant]
    for flaw in _rules_now(play).flaws:
        if flaw.place[:2] == (kind, id) and flaw.problem not in waiting:
            raise Malformed(flaw.problem)
    play.tell(msg("{name} is written into the homebrew", name=name))
    return Written(id=id)


@move(by=GM, aloud=True)
def drop_entry(play: AnyPlay, kind: KindId, id: Id, pack: OwnPackId | None = None) -> None:
    """Takes an entry out of the homebrew or another of the table's own packs. One that it replaced comes back."""
    held = _own(play, pack)
    if id not in held.content.get(kind, {}):
        raise unknown(msg("entry"), id, held.content.get(kind, {}))
    play.tell(msg("{name} is removed from the homebrew", name=_name(play, kind, id)))
    for path in [("content", kind, id), *(("text", language, kind, id) for language in held.text)]:
        held = held if value_at(held, path) is UNSET else with_value(held, path, UNSET)
    store_pack(play, held)
    _warn_holders(play, [(kind, id)])
    _keep_names(play, [(kind, id)])
    for flaw in _rules_now(play).flaws:
        if flaw not in play.rules.flaws:
            play.warn(msg("Another rule now does nothing. {problem}", problem=flaw.words))


def flaws_of(rules: Rules, pack: Pack) -> list[Flaw]:
    return [each for each in rules.flaws if each.place[1] in pack.content.get(str(each.place[0]), ())]


def own_flaws(play: AnyPlay) -> list[Flaw]:
    """Gives the rules of the table's own packs that its GM is to be warned of."""
    packs = play.state.own_packs.values()
    unpayable = [flaw for pack in packs for flaw in flaws_of(_rules_now(play), pack) if flaw.unpayable]
    # An option or a move with such a price is not offered, but one of the game's own stays, and is free.
    free = [flaw for flaw in unpayable if flaw.place[0] == "prices"]
    return [flaw for pack in packs for flaw in _lasting(play, pack)] + free


def _lasting(play: AnyPlay, pack: Pack) -> list[Flaw]:
    """Leaves out the flaws that only wait for a module, since such a rule is not offered while the module is off."""
    flaws = [each for each in flaws_of(_rules_now(play), pack) if not each.dormant]
    if flaws and play.state.without and play.rulebook:
        anyway = {each.place for each in play.rulebook(replace(play.state, without=())).flaws}
        return [each for each in flaws if each.place in anyway]
    return flaws


def _rules_now(play: AnyPlay) -> Rules:
    return play.rulebook(play.state) if play.rulebook else play.rules


def _forget_house_rules(play: AnyPlay) -> None:
    """Drops each house rule that changed a number of a pack which has gone."""
    known = _rules_now(play).stored_ids["options"]
    if any(name not in known for name in play.state.options):
        TABLE.at(play).set(options={name: value for name, value in play.state.options.items() if name in known})


def _warn_holders(play: AnyPlay, leaving: Iterable[Path]) -> list[Path]:
    """Gives those of the entries, each a kind and an id, that the table is about to lose while a sheet holds them."""
    left = play.rulebook(play.state).ids if play.rulebook else {}
    holdings = {part: set(strings_in(to_builtins(value_at(play.state, part)))) for part in _sheets(play)}
    held: list[Path] = []
    for kind, id in leaving:
        holders = [part for part, ids in holdings.items() if id in ids and id not in left.get(kind, (id,))]
        held += [(kind, id)] if holders else []
        for part in holders:
            name, entry = play.name(*part), _name(play, kind, id)
            play.warn(msg("{name} keeps {entry} in name only, without its rules", name=name, entry=entry))
    return held


def _sheets(play: AnyPlay) -> list[Path]:
    """Gives the sheets that take things from packs: the characters', and those that the table shares."""
    return [*(("characters", id) for id in play.state.characters), *((part,) for part in play.rules.shared)]


def _keep_names(play: AnyPlay, entries: Iterable[Path]) -> None:
    """Keeps the names of entries that have gone, since the sheets and the log still use them."""
    for kind, id in entries:
        store_pack(play, _with(_own(play, None), ("text", ENGLISH, FORMER, f"{kind}.{id}"), _name(play, kind, id)))


def _name(play: AnyPlay, kind: str, id: str) -> str:
    return play.rules.english.term(kind, id)


def fresh_entry_id(play: AnyPlay, kind: str, name: str) -> str:
    """Gives an id made from a name. No kind has it, because a roll's `use` names ids of several kinds."""
    dash = "_" if kind in _READ_BY_FORMULAS else "-"
    base = re.sub(r"[\W_]+", dash, name.casefold().replace("'", "")).strip(dash)[: limits.NAME // 2] or kind
    if kind in _READ_BY_FORMULAS and (not base.isidentifier() or keyword.iskeyword(base)):
        base = f"{kind}_{base}"
    taken = {id for each in play.rules.ids["kinds"] for id in play.rules.ids[each]}
    taken.update(id for entries in _own(play, None).content.values() for id in entries)
    taken.update(play.rules.moves if kind == "moves" else ())
    return next(id for id in (base, *(f"{base}{dash}{n}" for n in range(2, len(taken) + 3))) if id not in taken)


def _own(play: AnyPlay, id: str | None) -> Pack:
    pack: Pack = play.state.own_packs.get(id or HOMEBREW, BLANK_HOMEBREW)
    return pack


def _with(pack: Pack, path: Path, value: object) -> Pack:
    while value_at(pack, path[:-1]) is UNSET:
        path, value = path[:-1], {path[-1]: value}
    changed: Pack = with_value(pack, path, value)
    return changed


def store_pack(play: AnyPlay, pack: Pack) -> None:
    OWN_PACK.at(play, pack.id).put(as_stored(replace(pack, required=False), msg("A table's pack")))
