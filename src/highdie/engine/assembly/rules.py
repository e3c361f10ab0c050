"""A game with its modules, variants and content, assembled for play."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from highdie.engine.assembly.declarations import declarations, is_collection, sheet_type
from highdie.engine.data.paths import Path
from highdie.engine.errors import unknown
from highdie.engine.game import Corrected, Derived, Extension, Game, Variant
from highdie.engine.handles import AddedSheet
from highdie.engine.hooks import Helpers, Wrap
from highdie.engine.modifiers import Holdings
from highdie.engine.moves import AnyMove, AnyStep, Move, Params
from highdie.engine.text.language import ORIGINAL, Language, readers_language
from highdie.engine.tracks import Track
from highdie.engine.words import Texts, Wording, msg


class Rules:
    """`common` is what every game has, `installed` are all the game's extensions, and `variants` those switched on.

    `without` names the moves that are taken away. `whole` is the content as it is with every module on.
    """

    def __init__(
        self,
        common: Iterable[object],
        game: Game,
        installed: Sequence[Extension],
        variants: Sequence[Extension],
        content: Struct,
        texts_in: Callable[[Language], Texts],
        packs: Collection[str],
        without: Collection[str] = (),
        whole: Struct | None = None,
    ) -> None:
        self.game = game
        self.extensions = tuple(variants)
        self.variants = tuple(each for each in variants if isinstance(each, Variant))
        self.declared, everything = declarations(game, self.extensions), declarations(game, tuple(installed))
        self.each, self.modules = self.declared.each, self.declared.modules
        self.content = content
        self._texts_in = cache(texts_in)
        self.texts = self._texts_in(ORIGINAL)
        """In English, which is all that a rule may read."""
        self._wordings: dict[tuple[Language, bool], Wording] = {}
        self.state_type = everything.state
        self.part_types: dict[str, Any] = {}
        self.collections: set[str] = set()
        for part in fields(self.state_type):
            many = is_collection(part.type)
            self.part_types[part.name] = sheet_type(part.type) if many else part.type
            self.collections.update([part.name] if many else [])
        self.shared = (*game.shared, *(each.pattern[0] for each in self.declared.of_type(AddedSheet) if each.shared))
        setup: dict[str, Collection[str]] = {
            "variants": [each.id for each in installed if isinstance(each, Variant)],
            "packs": packs,
            "removable": everything.removable,
        }
        self.stored_ids = _content_ids(whole or content) | everything.ids | setup
        """The ids that a stored value may hold, those of the modules that are off among them."""
        none: dict[str, Collection[str]] = dict.fromkeys(self.stored_ids, ())
        self.ids = none | _content_ids(content) | self.declared.ids | setup
        self.dormant = frozenset(everything.prompts).difference(self.declared.prompts)
        """The prompts of extensions that are off. One that is stored waits unseen for its rules to come back."""
        self.moves: dict[str, AnyMove] = {}
        self.tracks: dict[str, list[Track]] = {}
        self.derived: dict[Path, dict[str, Derived]] = {}
        self.corrected: dict[Corrected, None] = {}
        self.wrapped: dict[AnyStep, Callable[..., Any]] = {}
        self.helpers = {name: each for plugin in (game, *self.extensions) for name, each in plugin.helpers.items()}
        for helpers in self.declared.of_type(Helpers):
            self.helpers |= helpers.by_name
        self.holdings: dict[object, tuple[object, Holdings]] = {}
        """Where a game may keep each holder's modifiers, beside the fields that they were gathered from."""
        self._gather(common)
        self.moves = {name: each for name, each in self.moves.items() if name not in without}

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
        return self.declared.params_of(move)

    def part_of(self, path: Path) -> Path:
        """The part that holds a path: the unit that is stored, and checked after a move."""
        return path[:2] if path[0] in self.collections else path[:1]

    def _gather(self, common: Iterable[object]) -> None:
        for each in (*common, *self.declared):
            if isinstance(each, Move):
                self.moves[each.name] = each
            elif isinstance(each, Track) and each not in self.tracks.get(each.pattern[0], ()):
                self.tracks.setdefault(each.pattern[0], []).append(each)
            elif isinstance(each, Corrected):
                self.corrected[each] = None
            elif isinstance(each, Derived):
                self.derived.setdefault(each.pattern[:-1], {})[each.pattern[-1]] = each
        for wrap in sorted(self.declared.of_type(Wrap), key=lambda each: each.order):
            self.wrapped[wrap.step] = partial(wrap.wrapper, self.wrapped.get(wrap.step, wrap.step.rule))


def _content_ids(content: Struct) -> dict[str, Collection[str]]:
    kinds = [kind for kind in content.__struct_fields__ if kind != "numbers"]
    numbers = getattr(content, "numbers", Params).__struct_fields__
    return {**{kind: getattr(content, kind) for kind in kinds}, "kinds": kinds, "options": numbers}
