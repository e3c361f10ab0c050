"""Sorts every move under the game, module or variant that brings it."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.handles import AddedParams
from highdie.engine.moves import AnyMove
from reference_pages.fields import keys, records_in
from reference_pages.markdown import code, one_line, table
from reference_pages.plugins import variations


class Entry(NamedTuple):
    name: str
    about: str
    params: type[Struct]
    table: str


class Section(NamedTuple):
    title: str
    entries: list[Entry]
    lacks: str = ""


def shared() -> Section:
    """Gives the moves that are the same in every game."""
    first, *others = map(catalog.rules_for, catalog.games())
    same = (
        move
        for name, move in first.moves.items()
        if all(each.moves.get(name) is move and each.params_of(move) is first.params_of(move) for each in others)
    )
    return Section("Moves that every game has", sorted(_entry(first, move) for move in same))


def sections(game: str) -> Iterator[Section]:
    rules, common = catalog.rules_for(game), {each.name for each in shared().entries}
    homes: dict[str, list[Entry]] = {id: [] for id in ("", *rules.modules)}
    for name, move in sorted(rules.moves.items()):
        if name not in common:
            file = Path(inspect.getfile(move.rule))
            home = next((id for id, module in rules.modules.items() if file.is_relative_to(module.folder)), "")
            homes[home].append(_entry(rules, move))
    for id, entries in homes.items():
        yield Section(f"The module `{id}`" if id else "The core", entries)
    for title, varied in variations(game):
        changes = (_change(rules, varied, move) for _, move in sorted(varied.moves.items()))
        yield Section(title, [each for each in changes if each], code(*sorted(rules.moves.keys() - varied.moves)))


def records(listed: list[Section]) -> list[type[Struct]]:
    return records_in(*(entry.params for section in listed for entry in section.entries))


def _change(usual: Rules, varied: Rules, move: AnyMove) -> Entry | None:
    if usual.moves.get(move.name) is not move:
        together = catalog.rules_for(varied.game.id, tuple(catalog.variants_of(varied.game.id)))
        if together.moves.get(move.name) is not move:
            return _entry(varied, move)
        entry, own = _entry(together, move), varied.params_of(move).__struct_fields__
        borrowed = code(*(name for name in entry.params.__struct_fields__ if name not in own))
        return entry._replace(about=f"{entry.about} Only another variant adds {borrowed}.") if borrowed else entry
    params, known = varied.params_of(move), usual.params_of(move).__struct_fields__
    added = table(keys(params, *_added(varied, move), without=known))
    return Entry(move.name, "This move takes further parameters.", params, added) if added else None


def _entry(rules: Rules, move: AnyMove) -> Entry:
    who = "Any player can make it." if move.by.players else "Only the GM can make it."
    if move.by.holder_of:
        who = f"The player of the `{move.by.holder_of}` can make it."
    drafted = "It can be set up as a draft." if move.drafted else ""
    params = rules.params_of(move)
    about = one_line(f"{move.summary} {who} {drafted}")
    return Entry(move.name, about, params, table(keys(params, *_added(rules, move))))


def _added(rules: Rules, move: AnyMove) -> list[type[Struct]]:
    return [each.struct for each in rules.declared.of_type(AddedParams) if move.name in each.moves]
