"""Checks one pack against its game and the packs that lie below it."""

from collections.abc import Mapping, Sequence
from functools import partial

from highdie.engine.assembly.declarations import Declarations, declarations, declared_by, with_numbers
from highdie.engine.assembly.needs import left_on
from highdie.engine.data.pack import HOMEBREW, Pack
from highdie.engine.data.parsing import convert, kinds_of
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Game
from highdie.engine.mechanics.vocabulary import Mechanics
from highdie.engine.words import msg
from highdie.packs.entries import NUMBERS, Entries, check_entry, check_kind, own_numbers
from highdie.packs.faults import Fault, locating
from highdie.packs.merging import merge_entries, with_needs
from highdie.packs.modules import Dropped, dropped_with_modules
from highdie.packs.topics import check_topics

__all__ = ["NUMBERS", "check_add_on", "check_entries", "kinds_of", "own_numbers"]


def check_entries(game: Game | Declarations, pack: Pack, below: Sequence[Pack]) -> None:
    """Checks what any pack at a table must pass: each entry has its kind's shape, and names only what is there."""
    game = declared_by(game)
    if pack.game not in ("", game.game.id):
        raise Fault(("game",), msg("This pack is for “{other}”, not for {game}.", other=pack.game, game=game.game.name))
    for id in pack.without:
        if id not in game.removable:
            raise Fault(("without",), unknown(msg("module or move"), id, game.removable).message)
    kinds = kinds_of(game.content)
    for kind in pack.replaces:
        if kind not in kinds or kind == NUMBERS:
            raise Fault(("replaces",), unknown(msg("kind of content"), kind, kinds.keys() - {NUMBERS}).message)
    merged = merge_entries([*below, pack])
    for kind, entries in pack.content.items():
        locating((kind,), kind, partial(check_kind, game))
        for id, entry in entries.items():
            if entry is not None or kind == NUMBERS:
                locating((kind, id), entry, partial(check_entry, game, merged, kind, id))


def check_add_on(game: Game | Declarations, pack: Pack, others: Mapping[str, Pack]) -> None:
    """Checks that a pack from a file stands on what it needs alone, so that it loads at any table that has those."""
    game = declared_by(game)
    below = with_needs([*(each for each in others.values() if each.required), pack], others)[:-1]
    check_entries(game, pack, below)
    _check_words(game, pack, merge_entries([*below, pack]))
    check_topics(pack, below, kinds_of(game.content))
    beside = [each for each in others.values() if each not in below and each.id not in (pack.id, HOMEBREW)]
    beside = [] if any(each.standalone for each in (*below, pack)) else beside
    beside = [
        each
        for each in beside
        if pack.id not in {needed.id for needed in with_needs([each], {**others, pack.id: pack})}
    ]
    _check_clashes(pack, beside, merge_entries(below))
    on = left_on(list(game.modules.values()), {id for each in (*below, pack) for id in each.without})
    unused = dropped_with_modules(game, declarations(game.game, on))
    _check_what_is_left(game, merge_entries(with_needs([*beside, *below, pack], others)), unused)


def _check_words(game: Declarations, pack: Pack, merged: Entries) -> None:
    for language, words in pack.text.items():
        # The words of other things stand under the names of these kinds too, as those of xp tracks do.
        for kind in words.keys() & kinds_of(game.content).keys() - {*Mechanics.__struct_fields__, "rules"}:
            for id in words[kind]:
                if id not in merged.get(kind, ()):
                    raise Fault(("text", language, kind, id), unknown(msg("entry"), id, merged.get(kind, ())).message)


def _check_clashes(pack: Pack, beside: Sequence[Pack], below: Entries) -> None:
    """Refuses an id that two unrelated packs both add. Both may change what they stand on."""
    for other in beside:
        for kind in pack.content.keys() & other.content.keys() - set(pack.replaces):
            for id in pack.content[kind]:
                if id in other.content[kind] and id not in below.get(kind, ()):
                    problem = msg(
                        "{other} has this id too. Choose another, or put “{id}” under `needs` to replace its entry.",
                        other=other.name,
                        id=other.id,
                    )
                    raise Fault((kind, id), problem)


def _check_what_is_left(game: Declarations, merged: Entries, unused: Dropped) -> None:
    """Entries that are `unused`, because their module is off, may name what has gone."""
    stranded = []
    for kind, entries in merged.items():
        for id, entry in entries.items():
            try:
                check_entry(game, merged, kind, id, entry)
            except Malformed:
                stranded += [] if (kind, id) in unused else [f"{kind}.{id}"]
    if stranded:
        problem = msg(
            "Entries of other packs name what this one takes away. Remove each with null, or replace it: {entries}.",
            entries=tuple(stranded),
        )
        raise Fault(("replaces",), problem)
    convert(merged, with_numbers(game.content, own_numbers(game, merged.get(NUMBERS, {}))))
