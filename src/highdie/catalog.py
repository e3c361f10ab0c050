"""Finds the installed games, modules and variants, and assembles the rules that a table names."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from threading import RLock

import msgspec

from highdie.engine import common
from highdie.engine.assembly.declarations import Declarations, declarations, with_numbers
from highdie.engine.assembly.needs import check_names, check_needs, left_on
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.pack import CHAPTERS, ENGLISH, HOMEBREW, TOPICS, Pack
from highdie.engine.data.parsing import convert
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Extension, Game, Module, Plugin, Variant
from highdie.engine.hooks import Rereading
from highdie.engine.mechanics.wording import with_made_names
from highdie.engine.runtime.ledger import Rulebook, starting_state
from highdie.engine.schema import Json, replace
from highdie.engine.state import State
from highdie.engine.text.language import Language
from highdie.engine.text.renaming import MESSAGES, TERMS
from highdie.engine.words import Texts, msg
from highdie.packs.checking import NUMBERS, check_entries, kinds_of, own_numbers
from highdie.packs.faults import Fault
from highdie.packs.merging import merge_content, merge_entries, merge_texts, reread, with_needs, with_options
from highdie.packs.modules import (
    PARAGRAPHS,
    content_of,
    dropped_with_modules,
    packs_for_modules,
    packs_with_modules,
    texts_left,
    write_ins,
)
from highdie.packs.reading import PackSource, pack_paths, read_packs
from highdie.packs.translations import translated

_GATHERING = RLock()
ENTRY_POINT = "highdie.games"
DEFAULT_GAME = "blades"


@cache
def plugins() -> dict[str, Plugin]:
    return {plugin.id: plugin for plugin in (point.load() for point in entry_points(group=ENTRY_POINT))}


def games() -> dict[str, Game]:
    """The default game comes first."""
    found = (plugin for plugin in plugins().values() if isinstance(plugin, Game))
    return {game.id: game for game in sorted(found, key=lambda game: game.id != DEFAULT_GAME)}


def game_named(id: str) -> Game:
    if id not in games():
        raise unknown(msg("game"), id, games())
    return games()[id]


def variants_of(game: str) -> dict[str, Variant]:
    """One that comes with highdie is left out of a copy from which a module that it needs has been deleted."""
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
    return list(dict.fromkeys((*listed, *plugins().values())))


def installed_for(game: Game) -> Declarations:
    """Gives a game with every extension that can be used with it."""
    # Gathering imports the game's files, and the first requests after a start arrive in several threads at once.
    with _GATHERING:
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


@lru_cache(maxsize=256)
def rules_for(
    game: str,
    variants: tuple[str, ...] = (),
    packs: tuple[str, ...] | None = None,
    options: tuple[tuple[str, str, Json], ...] = (),
    own_packs: bytes = b"[]",
    without: tuple[str, ...] = (),
) -> Rules:
    """A pack or variant that is no longer installed is passed over, so that its tables still open.

    The table's own packs come as JSON, which can be a key of the cache.
    """
    base, installed = game_named(game), variants_of(game)
    whole = installed_for(base)
    on = [installed[id] for id in dict.fromkeys(variants) if id in installed]
    own = msgspec.json.decode(own_packs, type=list[Pack])
    own_ids, named = {pack.id for pack in own}, {*(packs or ()), *(id for pack in own for id in pack.needed())}
    usual = packs_of(base)
    available = usual | {id: standalone_pack(base, id) for id in standalone_folders(base) if id in named}
    listed = packs if packs is not None else () if any(pack.standalone for pack in own) else usual
    chosen = [pack for id, pack in available.items() if pack.required or id in listed]
    chosen += [pack for variant in on for pack in packs_of(variant).values()]
    for pack in chosen:
        if pack.required and pack.id in own_ids and pack.id in usual:
            raise _id_taken(pack.id)
    # A table's own pack keeps its id over one that a later release brings.
    ordered = with_needs([*(pack for pack in chosen if pack.id not in own_ids), *own], available)
    for place, pack in enumerate(ordered):
        if pack.id in own_ids:
            check_entries(whole, pack, ordered[:place])
    wanted = (*whole.modules.values(), *on)
    removed = set(without).union(*(pack.without for pack in ordered))
    removed = removed.union(*(each.without for each in left_on(wanted, removed)))
    chosen_ones = declarations(base, left_on(wanted, removed))
    # A variant that lacks a module which it needs brings no pack either.
    if len(working := tuple(each.id for each in on if each in chosen_ones.extensions)) < len(on):
        return rules_for(game, working, packs, options, own_packs, without)
    if chosen_ones.modules != whole.modules:
        fitted = {pack.id: pack for variant in on for pack in packs_for_modules(variant, chosen_ones.modules)}
        ordered = [pack if pack.id in own_ids else fitted.get(pack.id, pack) for pack in ordered]
    ordered = [pack if pack is usual.get(pack.id) else reread(pack, whole.each(Rereading).values()) for pack in ordered]
    merged = merge_entries(ordered)
    numbers = own_numbers(whole, merged.get(NUMBERS, {}))
    # A house rule outlasts the pack whose own number it changes.
    changeable = {*kinds_of(whole.content)[NUMBERS].__struct_fields__, *dict(numbers)}
    house_rules = {name: value for name, _, value in options if name in changeable}
    content = everything = merge_content(
        ordered, with_numbers(whole.content, numbers), house_rules, whole.ids, write_ins(whole)
    )
    others = [pack for pack in ordered if pack is not usual.get(pack.id)]
    dropped = dropped_with_modules(whole, chosen_ones)
    dropped -= {(kind, id) for pack in others for kind, entries in pack.content.items() for id in entries}
    # A game of its own may write anew a topic of a module that it is without.
    written_anew = [words.get(TOPICS, {}) for pack in others if pack.standalone for words in pack.text.values()]
    dropped -= {(TOPICS, id) for topics in written_anew for id in topics}
    # The game's own packs name nothing of a variant, so with every module on they need no pruning.
    if chosen_ones.modules == whole.modules and not others:
        content = convert(with_options(merged, house_rules), chosen_ones.content)
    elif (chosen_ones.modules, chosen_ones.added_content) != (whole.modules, whole.added_content):
        content = content_of(chosen_ones, with_options(merged, house_rules), dropped, numbers)
    off = [pack for variant in installed.values() if variant not in on for pack in packs_of(variant).values()]

    def texts(language: Language) -> Texts:
        layers = [_only_names(translated(pack, language)) for pack in off]
        layers += [translated(pack, language) for pack in ordered]
        written = merge_texts(
            layers,
            numbers=getattr(content, NUMBERS, None),
            own={pack.id for pack in others if pack.id in own_ids or pack.standalone},
            off=whole.modules.keys() - chosen_ones.modules.keys(),
            originals=(*off, *ordered),
        )
        return with_made_names(texts_left(written, dropped), content, dict(numbers), language)

    extensions = chosen_ones.extensions
    return Rules(
        common.DECLARED,
        base,
        whole.extensions,
        extensions,
        content,
        texts,
        [*usual, *standalone_folders(base)],
        removed,
        everything,
    )


def _only_names(pack: Pack) -> Pack:
    """What the log needs of a variant that is switched off, to word the entries that were made with it."""
    shown = (CHAPTERS, TOPICS, PARAGRAPHS, TERMS, MESSAGES, "options")
    words = {kind: entries for kind, entries in pack.text.get(ENGLISH, {}).items() if kind not in shown}
    return replace(pack, text={ENGLISH: words})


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


def new_state(game: str, variants: Iterable[str] = (), given: Mapping[str, Json] | None = None) -> State:
    if not isinstance(given, Mapping | None):
        raise Malformed(msg("`given` must be a mapping of the table's parts."))
    named = [variants] if isinstance(variants, str) else list(variants)
    rules = rulebook(game)
    return starting_state(rules, rules(game_named(game).state()), {"variants": named, **(given or {})})
