"""Finds the installed games, modules and variants, and assembles the rules that a table names."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path

import msgspec

from highdie.engine import common
from highdie.engine.assembly.declarations import IMPORTING, Declarations, declarations
from highdie.engine.assembly.needs import check_names, check_needs, left_on, taken_away
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.pack import HOMEBREW, Pack
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Extension, Game, Module, Plugin, Variant
from highdie.engine.runtime.ledger import Rulebook, starting_state
from highdie.engine.schema import JsonObject, replace
from highdie.engine.state import State
from highdie.engine.words import msg
from highdie.packs.checking import check_entries
from highdie.packs.doubts import doubt_rules
from highdie.packs.faults import Fault
from highdie.packs.merging import with_needs
from highdie.packs.modules import packs_with_modules, variants_packs
from highdie.packs.reading import PackSource, pack_paths, read_packs
from highdie.packs.stack import PackStack

ENTRY_POINT = "highdie.games"
DEFAULT_GAME = "blades"


@cache
def plugins() -> dict[str, Plugin]:
    return {plugin.id: plugin for plugin in (point.load() for point in entry_points(group=ENTRY_POINT))}


def games() -> dict[str, Game]:
    """Gives the installed games, the default one first."""
    found = (plugin for plugin in plugins().values() if isinstance(plugin, Game))
    return {game.id: game for game in sorted(found, key=lambda game: game.id != DEFAULT_GAME)}


def game_named(id: str) -> Game:
    if id not in games():
        raise unknown(msg("game"), id, games())
    return games()[id]


def variants_of(game: str) -> dict[str, Variant]:
    """Gives a game's variants, without those of highdie's own that need a module which has been deleted."""
    found = {id: each for id, each in sorted(plugins().items()) if isinstance(each, Variant) and each.game == game}
    ours = (each for each in found.values() if each.needs and each.folder.is_relative_to(Path(__file__).parent))
    stranded = {each.id for each in ours if not modules_of(game).keys() >= set(each.needs)}
    return {id: each for id, each in found.items() if id not in stranded}


def modules_of(game: str) -> dict[str, Module]:
    """Gives a game's own modules and those installed beside it. Each comes after those that it needs."""
    others = (each for _, each in sorted(plugins().items()) if isinstance(each, Module) and each.game == game)
    return {each.id: each for each in sorted((*game_named(game).own_modules, *others), key=lambda each: each.order)}


def every_plugin() -> list[Plugin]:
    """Gives each game followed by its modules, and then the variants."""
    listed = [each for game in games().values() for each in (game, *modules_of(game.id).values())]
    stranded = [
        each for each in plugins().values() if isinstance(each, Variant) and each.id not in variants_of(each.game)
    ]
    return [each for each in dict.fromkeys((*listed, *plugins().values())) if each not in stranded]


def installed_for(game: Game) -> Declarations:
    """Gives a game with every extension that can be used with it."""
    with IMPORTING:
        return _gathered(game, (*modules_of(game.id).values(), *variants_of(game.id).values()))


@cache
def _gathered(game: Game, extensions: tuple[Extension, ...]) -> Declarations:
    check_needs(extensions)
    gathered = declarations(game, extensions)
    check_names(gathered, common.DECLARED)
    return gathered


@cache
def packs_of(plugin: Plugin) -> dict[str, Pack]:
    """Gives the packs that come with a game or a variant. A game's hold what its modules add to them."""
    if isinstance(plugin, Game) and (plugin.modules or modules_of(plugin.id)):
        return packs_with_modules(installed_for(plugin))
    if isinstance(plugin, Variant) and plugin.game in plugins():
        return variants_packs(plugin, installed_for(game_named(plugin.game)), modules_of(plugin.game))
    return {} if isinstance(plugin, Module) else {pack.id: pack for pack in read_packs(plugin.folder / "pack")}


@cache
def standalone_folders(game: Game) -> dict[str, Path]:
    """Gives the packs that come with a game and are games of their own, by id. None is read until it is wanted."""
    return {path.stem: path for path in pack_paths(game.folder / "standalone")}


@cache
def standalone_pack(game: Game, id: str) -> Pack:
    return replace(PackSource(standalone_folders(game)[id], installed=True).pack, game=game.id, standalone=True)


def standalone_packs(game: Game) -> list[Pack]:
    return [standalone_pack(game, id) for id in standalone_folders(game)]


@cache
def _look_over(installed: Declarations) -> None:
    packs = [pack for each in (installed.game, *installed.extensions) for pack in packs_of(each).values()]
    doubt_rules(installed, common.DECLARED, packs)


@lru_cache(maxsize=256)
def rules_for(
    game: str,
    variants: tuple[str, ...] = (),
    packs: tuple[str, ...] | None = None,
    options: tuple[tuple[str, str, object], ...] = (),
    own_packs: bytes = b"[]",
    without: tuple[str, ...] = (),
) -> Rules:
    """Assembles the rules that a table names. A pack or variant that is no longer installed is passed over.

    The table's own packs come as JSON, which can be a key of the cache.
    """
    base, offered = game_named(game), variants_of(game)
    installed, usual = installed_for(base), packs_of(base)
    _look_over(installed)
    on = [offered[id] for id in dict.fromkeys(variants) if id in offered]
    own = {pack.id: pack for pack in msgspec.json.decode(own_packs, type=list[Pack])}
    ordered = _packs_in_order(base, on, packs, own)
    wanted = (*installed.modules.values(), *on)
    removed = taken_away(wanted, [*without, *(id for pack in ordered for id in pack.without)])
    chosen = declarations(base, left_on(wanted, removed))
    # A variant that lacks a module which it needs brings no pack either.
    if len(working := tuple(each.id for each in on if each in chosen.extensions)) < len(on):
        return rules_for(game, working, packs, options, own_packs, without)
    if chosen.modules != installed.modules:
        fitted = ChainMap(own, *(variants_packs(each, installed, chosen.modules) for each in reversed(on)))
        ordered = [fitted.get(pack.id, pack) for pack in ordered]
    off = [pack for variant in offered.values() if variant not in on for pack in packs_of(variant).values()]
    house_rules = {name: value for name, _, value in options}
    stack = PackStack(installed, chosen, ordered, house_rules, usual=usual, own=own, off=off)
    ids = [*usual, *standalone_folders(base)]
    return Rules(
        common.DECLARED,
        base,
        installed.extensions,
        chosen.extensions,
        stack.content,
        stack.texts,
        ids,
        removed,
        stack.whole,
    )


def _packs_in_order(
    game: Game, variants: Iterable[Variant], listed: Collection[str] | None, own: Mapping[str, Pack]
) -> list[Pack]:
    """Gives the game's packs that a table lists, then its variants' and then its own, which are checked.

    A table that lists none has all the usual ones, unless one of its own is a game by itself.
    """
    usual, named = packs_of(game), {*(listed or ()), *(id for pack in own.values() for id in pack.needed())}
    available = usual | {id: standalone_pack(game, id) for id in standalone_folders(game) if id in named}
    if listed is None:
        listed = () if any(pack.standalone for pack in own.values()) else usual
    chosen = [pack for id, pack in available.items() if pack.required or id in listed]
    chosen += [pack for variant in variants for pack in packs_of(variant).values()]
    for pack in chosen:
        if pack.required and pack.id in own and pack.id in usual:
            raise _id_taken(pack.id)
    # A table's own pack keeps its id over one that a later release brings.
    ordered = with_needs([*(pack for pack in chosen if pack.id not in own), *own.values()], available)
    for place, pack in enumerate(ordered):
        if pack.id in own:
            check_entries(installed_for(game), pack, ordered[:place])
    return ordered


def check_id_is_free(game: Game, pack: Pack, *, variants: bool = True) -> None:
    if any(pack.id in packs_of(plugin) for plugin in (game, *(variants_of(game.id).values() if variants else ()))):
        raise _id_taken(pack.id)


def _id_taken(id: str) -> Fault:
    return Fault(("id",), msg("“{id}” is the id of a pack that comes with the game. Choose another.", id=id))


def rulebook(game: str) -> Rulebook:
    def rules(state: State) -> Rules:
        # The type is part of the key because True == 1.
        options = tuple(sorted((name, type(value).__name__, value) for name, value in state.options.items()))
        own = sorted(state.own_packs.values(), key=lambda pack: (pack.id == HOMEBREW, pack.id))
        return rules_for(game, state.variants, state.packs, options, msgspec.json.encode(own), state.without)

    return rules


def new_state(game: str, variants: Iterable[str] = (), given: JsonObject | None = None) -> State:
    if not isinstance(given, Mapping | None):
        raise Malformed(msg("`given` must be a mapping of the table's parts."))
    named = [variants] if isinstance(variants, str) else list(variants)
    rules = rulebook(game)
    return starting_state(rules, rules(game_named(game).core.state()), {"variants": named, **(given or {})})
