"""A game with its variants and content, assembled for play."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from highdie.engine.errors import unknown
from highdie.engine.extension import extended, is_collection, sheet_type, state_type
from highdie.engine.game import Corrected, Derived, Game, Variant
from highdie.engine.language import ORIGINAL, Language, readers_language
from highdie.engine.modifiers import Holdings
from highdie.engine.moves import AnyMove, AnyStep, Move, Params
from highdie.engine.paths import Path
from highdie.engine.tracks import Track
from highdie.engine.words import Texts, Wording, msg


class Rules:
    """`common` is what every game has. `installed` are all the game's variants, and `variants` those switched on."""

    def __init__(
        self,
        common: Iterable[object],
        game: Game,
        installed: Sequence[Variant],
        variants: Sequence[Variant],
        content: Struct,
        texts_in: Callable[[Language], Texts],
        packs: Collection[str],
    ) -> None:
        self.game = game
        self.variants = tuple(variants)
        self.content = content
        self._texts_in = cache(texts_in)
        self.texts = self._texts_in(ORIGINAL)
        """In English, which is all that a rule may read."""
        self._wordings: dict[tuple[Language, bool], Wording] = {}
        self.state_type = state_type(game, tuple(installed))
        self.part_types: dict[str, Any] = {}
        self.collections: set[str] = set()
        for part in fields(self.state_type):
            many = is_collection(part.type)
            self.part_types[part.name] = sheet_type(part.type) if many else part.type
            self.collections.update([part.name] if many else [])
        kinds = [kind for kind in content.__struct_fields__ if kind != "numbers"]
        self.ids: dict[str, Collection[str]] = {
            **{kind: getattr(content, kind) for kind in kinds},
            "kinds": kinds,
            "options": getattr(content, "numbers", Params).__struct_fields__,
            "variants": [variant.id for variant in installed],
            "packs": packs,
        }
        self.moves: dict[str, AnyMove] = {}
        self.tracks: dict[str, list[Track]] = {}
        self.derived: dict[Path, dict[str, Derived]] = {}
        self.corrected: dict[Corrected, None] = {}
        self.wrapped: dict[AnyStep, Callable[..., Any]] = {}
        self.helpers = {name: each for plugin in (game, *self.variants) for name, each in plugin.helpers.items()}
        self.holdings: dict[object, tuple[object, Holdings]] = {}
        """Where a game may keep each holder's modifiers, beside the fields that they were gathered from."""
        self._gather(common)

    def wording(self, *, secrets: bool) -> Wording:
        """For whoever is reading now."""
        key = language, _ = readers_language(), secrets
        if key not in self._wordings:
            self._wordings[key] = Wording(self._texts_in(language), gm=self.game.gm, secrets=secrets, language=language)
        return self._wordings[key]

    def move(self, name: object) -> AnyMove:
        if not isinstance(name, str) or name not in self.moves:
            raise unknown(msg("move"), name, self.moves)
        return self.moves[name]

    def params_of(self, move: AnyMove) -> type[Params]:
        return _params(move, self.variants)

    def part_of(self, path: Path) -> Path:
        """The part that holds a path: the unit that is stored, and checked after a move."""
        return path[:2] if path[0] in self.collections else path[:1]

    def _gather(self, common: Iterable[object]) -> None:
        declared = [each for plugin in (self.game, *self.variants) for each in plugin.declared()]
        for each in (*common, *declared):
            if isinstance(each, Move):
                self.moves[each.name] = each
            elif isinstance(each, Track) and each not in self.tracks.get(each.pattern[0], ()):
                self.tracks.setdefault(each.pattern[0], []).append(each)
            elif isinstance(each, Corrected):
                self.corrected[each] = None
            elif isinstance(each, Derived):
                self.derived.setdefault(each.pattern[:-1], {})[each.pattern[-1]] = each
        for variant in self.variants:
            for step, wrapper in variant.wraps.items():
                self.wrapped[step] = partial(wrapper, self.wrapped.get(step, step.rule))


@cache
def _params(move: AnyMove, variants: tuple[Variant, ...]) -> type[Params]:
    additions: list[Mapping[str, type[Struct]]] = [variant.params for variant in variants]
    built: type[Params] = extended(move.params, [each[move.name] for each in additions if move.name in each])
    return built
