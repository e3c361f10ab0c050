"""A game with its modules, variants and content, assembled for play."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any, Protocol, TypeVar, cast

from msgspec import Struct
from msgspec.structs import fields

from highdie.engine.assembly.declarations import declarations, is_collection, sheet_type
from highdie.engine.data.memo import Memo
from highdie.engine.data.paths import Path, parts_in
from highdie.engine.default_templates import TemplateDefaults
from highdie.engine.errors import unknown
from highdie.engine.game import Corrected, Derived, Extension, Game, Variant
from highdie.engine.handles import AddedSheet
from highdie.engine.hooks import ContentCheck, Contribution, Flaw, FromContent, Ids, Unneeded, Wrap
from highdie.engine.modifiers import Gathered, Modifier
from highdie.engine.moves import AnyMove, AnyStep, Move, Params
from highdie.engine.pools import die_of
from highdie.engine.text.language import ORIGINAL, Language, readers_language
from highdie.engine.tracks import SheetTracks, Track, Watch
from highdie.engine.words import Texts, Wording, msg

C = TypeVar("C", bound=Contribution)


class _Each(Protocol):
    def __call__(self, kind: type[C], /) -> Mapping[str, C]: ...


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
        self.installed, self.modules = everything, self.declared.modules
        self.content, self.whole = content, whole or content
        self.die = die_of(getattr(content, "numbers", None))
        self._made: list[object] = []
        self._lists = Memo[Any, object](self._listed)
        self.each = cast(_Each, self._lists.__getitem__)
        """Gives the items of one of the game's open lists by id, with those that the table's packs add."""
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
        self.holdings: dict[object, Gathered] = {}
        """Where a game may keep each holder's modifiers."""
        self.watched: dict[Track, Callable[..., None]] = {}
        self._gather((*common, *self.declared.of_type(Move, Unneeded, Watch, Track, Corrected, Derived)))
        self.moves = {name: each for name, each in self.moves.items() if name not in without}
        self.built_in_moves = dict(self.moves)
        """A pack's move takes the place of one of these with its id."""
        self._params = Memo(self._params_of)
        for source in self.declared.each(FromContent).values():
            made = list(source.build(self))
            self._made += made
            self._gather(made)
            self._lists.clear()
            self._params.clear()
        self._list_made_ids()
        self.tracked = {part: SheetTracks(each, 1 + (part in self.collections)) for part, each in self.tracks.items()}
        wraps = (*self.declared.of_type(Wrap), *(each for each in self._made if isinstance(each, Wrap)))
        for wrap in sorted(wraps, key=lambda each: each.order):
            self.wrapped[wrap.step] = partial(wrap.wrapper, self.wrapped.get(wrap.step, wrap.step.rule))

    def _listed(self, kind: type[C]) -> Mapping[str, C]:
        every = {**self.declared.each(kind), **{each.id: each for each in self._made if isinstance(each, kind)}}
        return dict(sorted(every.items(), key=lambda item: item[1].order))

    @cached_property
    def default_templates(self) -> dict[str, str]:
        """Gives the template to draw for each name that has a default, those of the packs' moves included."""
        givers = (each for each in (*self.declared, *self._made) if isinstance(each, TemplateDefaults))
        return {name: used for each in givers for name, used in each.default_templates().items()}

    @cached_property
    def targeted(self) -> set[str]:
        """Gives the targets that some modifier of the table's packs has, so that a rule need not look for others."""
        return {each.to for each in parts_in(self.content, Modifier)}

    @cached_property
    def flaws(self) -> list[Flaw]:
        return [flaw for check in self.each(ContentCheck).values() for flaw in check.find(self)]

    @cached_property
    def unpayable(self) -> dict[tuple[str | int, ...], Flaw]:
        """Gives the entries whose price names a module that is off, each by its kind and its id."""
        return {each.place[:2]: each for each in self.flaws if each.unpayable}

    @cached_property
    def english(self) -> Wording:
        """Words what a rule stores, which is the same whoever made the move."""
        return Wording(self.texts)

    def wording(self, *, secrets: bool) -> Wording:
        """Gives the table's wording in the language of whoever is reading now."""
        key = language, _ = readers_language(), secrets
        if key not in self._wordings:
            self._wordings[key] = Wording(self._texts_in(language), gm=self.game.gm, secrets=secrets, language=language)
        return self._wordings[key]

    def move(self, name: object) -> AnyMove:
        if not isinstance(name, str) or name not in self.moves:
            raise unknown(msg("move"), name, self.moves)
        return self.moves[name]

    def params_of(self, move: AnyMove) -> type[Params]:
        return self._params[move]

    def _params_of(self, move: AnyMove) -> type[Params]:
        made = self.moves.get(move.name) is move and self.built_in_moves.get(move.name) is not move
        return move.params if made else self.declared.params_of(move)

    def part_of(self, path: Path) -> Path:
        """Gives the part that holds a path: the unit that is stored, and checked after a move."""
        return path[:2] if path[0] in self.collections else path[:1]

    def _list_made_ids(self) -> None:
        lists = {base for each in self._made if isinstance(each, Contribution) for base in type(each).__mro__}
        made = [
            Ids(each.kind, self.each(each))
            for each in lists
            if vars(each).get("kind") and issubclass(each, Contribution)
        ]
        for kind, ids in (*made, *(each for each in self._made if isinstance(each, Ids))):
            self.ids[kind], self.stored_ids[kind] = ids, [*self.stored_ids.get(kind, ()), *ids]

    def _gather(self, declared: Iterable[object]) -> None:
        for each in declared:
            if isinstance(each, Move):
                self.moves[each.name] = each
            elif isinstance(each, Unneeded):
                self.moves.pop(each.move.name, None)
                self.built_in_moves.pop(each.move.name, None)
            elif isinstance(each, Watch):
                self.watched[each.track] = each.notice
            elif isinstance(each, Track) and each not in self.tracks.get(each.pattern[0], ()):
                self.tracks.setdefault(each.pattern[0], []).append(each)
            elif isinstance(each, Corrected):
                self.corrected[each] = None
            elif isinstance(each, Derived):
                self.derived.setdefault(each.pattern[:-1], {})[each.pattern[-1]] = each


def _content_ids(content: Struct) -> dict[str, Collection[str]]:
    kinds = [kind for kind in content.__struct_fields__ if kind != "numbers"]
    numbers = getattr(content, "numbers", Params).__struct_fields__
    return {**{kind: getattr(content, kind) for kind in kinds}, "kinds": kinds, "options": numbers}
