"""Finds the installed games and variants, and assembles the rules that a table names."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.metadata import entry_points

import msgspec

from highdie.engine import common
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Game, Plugin, Variant
from highdie.engine.language import Language
from highdie.engine.ledger import Rulebook, starting_state
from highdie.engine.pack import CHAPTERS, ENGLISH, HOMEBREW, TOPICS, Pack
from highdie.engine.renaming import TERMS
from highdie.engine.rules import Rules
from highdie.engine.schema import Json, replace
from highdie.engine.state import State
from highdie.engine.words import Texts, msg
from highdie.packs.checking import check_entries
from highdie.packs.faults import Fault
from highdie.packs.merging import merge_content, merge_texts, with_needs
from highdie.packs.reading import read_packs
from highdie.packs.translations import translated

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
    return {id: each for id, each in sorted(plugins().items()) if isinstance(each, Variant) and each.game == game}


@cache
def packs_of(plugin: Plugin) -> dict[str, Pack]:
    return {pack.id: pack for pack in read_packs(plugin.folder / "pack")}


@lru_cache(maxsize=256)
def rules_for(
    game: str,
    variants: tuple[str, ...] = (),
    packs: tuple[str, ...] | None = None,
    options: tuple[tuple[str, str, Json], ...] = (),
    own_packs: bytes = b"[]",
) -> Rules:
    """A pack or variant that is no longer installed is passed over, so that its tables still open.

    The table's own packs come as JSON, which can be a key of the cache.
    """
    base, installed = game_named(game), variants_of(game)
    on = [installed[id] for id in dict.fromkeys(variants) if id in installed]
    available = packs_of(base)
    chosen = [pack for id, pack in available.items() if packs is None or id in packs or pack.required]
    chosen += [pack for variant in on for pack in packs_of(variant).values()]
    own = msgspec.json.decode(own_packs, type=list[Pack])
    for pack in own:
        check_id_is_free(base, pack)
    ordered = with_needs([*chosen, *own], available)
    own_ids = {pack.id for pack in own}
    for place, pack in enumerate(ordered):
        if pack.id in own_ids:
            check_entries(base, pack, ordered[:place])
    content = merge_content(ordered, base.content, {name: value for name, _, value in options})
    off = [pack for variant in installed.values() if variant not in on for pack in packs_of(variant).values()]

    def texts(language: Language) -> Texts:
        worded = [
            *(_only_names(translated(pack, language)) for pack in off),
            *(translated(each, language) for each in ordered),
        ]
        return merge_texts(worded, numbers=getattr(content, "numbers", None), own=own_ids)

    return Rules(common.DECLARED, base, list(installed.values()), on, content, texts, available)


def _only_names(pack: Pack) -> Pack:
    """What the log needs of a variant that is switched off, to word the entries that were made with it."""
    shown = (CHAPTERS, TOPICS, TERMS, "options")
    words = {kind: entries for kind, entries in pack.text.get(ENGLISH, {}).items() if kind not in shown}
    return replace(pack, text={ENGLISH: words})


def check_id_is_free(game: Game, pack: Pack) -> None:
    if any(pack.id in packs_of(plugin) for plugin in (game, *variants_of(game.id).values())):
        raise Fault(("id",), msg("“{id}” is the id of a pack that comes with the game. Choose another.", id=pack.id))


def rulebook(game: str) -> Rulebook:
    def rules(state: State) -> Rules:
        # The type is part of the key because True == 1.
        options = tuple(sorted((name, type(value).__name__, value) for name, value in state.options.items()))
        own = sorted(state.own_packs.values(), key=lambda pack: (pack.id == HOMEBREW, pack.id))
        return rules_for(game, state.variants, state.packs, options, msgspec.json.encode(own))

    return rules


def new_state(game: str, variants: Iterable[str] = (), given: Mapping[str, Json] | None = None) -> State:
    if not isinstance(given, Mapping | None):
        raise Malformed(msg("`given` must be a mapping of the table's parts."))
    named = [variants] if isinstance(variants, str) else list(variants)
    rules = rulebook(game)
    return starting_state(rules, rules(game_named(game).state()), {"variants": named, **(given or {})})
