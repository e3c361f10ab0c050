"""Builds the types of a game's state, content and parameters with what its modules and variants add."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, reduce
from itertools import chain
from operator import or_
from threading import RLock
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

from msgspec import NODEFAULT, Struct, defstruct, field
from msgspec.structs import FieldInfo, fields

from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Extension, Game, Module, Plugin, asking
from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, AddedParams, AddedSheet
from highdie.engine.hooks import Condition, Contribution, ViewContribution
from highdie.engine.moves import AnyMove, Move, Params
from highdie.engine.schema import Id, Kept, Sheet, Shown
from highdie.engine.stand_ins import StandIn
from highdie.engine.state import Prompt, State
from highdie.engine.words import Word, msg

T = TypeVar("T")
C = TypeVar("C", bound=Contribution)
IMPORTING = RLock()
"""Gathering imports a game's files, and the first requests after a start arrive in several threads at once."""


def extended(base: Any, additions: Iterable[type[Struct]], *more: Any) -> Any:
    """Makes a subclass of `base` with the fields of the additions, or gives `base` itself if there are none.

    It has the name of its base, except that `CoreScoundrel` with its additions is `Scoundrel`.
    """
    added = [_declaration(each) for addition in additions for each in fields(addition)] + list(more)
    name = re.sub(r"^Core(?=[A-Z])", "", base.__name__)
    return defstruct(name, added, bases=(base,), kw_only=True, module=base.__module__) if added else base


class Declarations:
    """All that a game and some of its modules and variants declare, and the types that they make together.

    Their `views` are left out until someone asks for a `ViewContribution`, so that only pages wait for them.
    """

    def __init__(self, game: Game, extensions: tuple[Extension, ...], views: bool = False) -> None:
        self.game, self.extensions, self._views = game, extensions, views
        self.modules = {each.id: each for each in extensions if isinstance(each, Module)}
        # A file also holds what it imports, so each thing counts once, for the first plug-in that has it.
        with IMPORTING:
            found, left_out = self._found((game, *extensions), self.modules), self._left_out()
        self._all = [each for key, each in found.items() if key not in left_out]
        self._places: defaultdict[type, list[int]] = defaultdict(list)
        for place, each in enumerate(self._all):
            self._places[type(each)].append(place)
        self._lists: dict[type, Any] = {}
        self._params: dict[AnyMove, type[Params]] = {}

    def _found(self, plugins: Iterable[Plugin], modules: Collection[str]) -> dict[int, object]:
        every = [*chain.from_iterable(each.declared(modules, views=self._views) for each in plugins)]
        return dict(zip(map(id, every), every, strict=True))

    def _left_out(self) -> set[int]:
        """Gives what the modules that are off declare, which a variant does not bring back by importing it."""
        every = {each.id for each in self.game.own_modules}
        if every <= self.modules.keys():
            return set()
        on = (self.game, *(each for each in self.game.own_modules if each.id in self.modules))
        return self._found(self.game.own_modules, every).keys() - self._found(on, self.modules)

    def __iter__(self) -> Iterator[object]:
        return iter(self._all)

    def of_type(self, kind: type[T], *others: type[T]) -> list[T]:
        if issubclass(kind, ViewContribution) and not self._views:
            return cast(list[T], declarations(self.game, self.extensions, views=True).of_type(kind))
        kinds = {kind, *others}
        places = [place for each, held in self._places.items() if not kinds.isdisjoint(each.__mro__) for place in held]
        return cast(list[T], [self._all[place] for place in sorted(places)])

    def each(self, kind: type[C]) -> Mapping[str, C]:
        """Gives the items of one of the game's open lists by id, in their order."""
        if kind not in self._lists:
            latest = {each.id: each for each in self.of_type(kind)}
            self._lists[kind] = dict(sorted(latest.items(), key=lambda item: item[1].order))
        items: Mapping[str, C] = self._lists[kind]
        return items

    def params_of(self, move: AnyMove) -> type[Params]:
        if move not in self._params:
            names = {move.name, *(id for id, each in self.each(StandIn).items() if each.move == move.name)}
            added = [each.struct for each in self.of_type(AddedParams) if names.intersection(each.moves)]
            self._params[move] = extended(move.params, added)
        return self._params[move]

    @cached_property
    def removable(self) -> list[str]:
        """Lists what a `without` may name: the modules, and the moves that not every game has."""
        return [*self.modules, *(each.name for each in self.of_type(Move))]

    @cached_property
    def added_content(self) -> list[object]:
        return self.of_type(AddedKinds, AddedEntryFields, AddedNumbers)

    @cached_property
    def ids(self) -> dict[str, Collection[str]]:
        """Gives the ids in each open list that a `ref` can name."""
        declared = {*self._places, *self.of_type(type)}
        lists = {base for each in declared if issubclass(each, Contribution) for base in each.__mro__}
        return {
            each.kind: self.each(each) for each in lists if vars(each).get("kind") and issubclass(each, Contribution)
        }

    @cached_property
    def facts(self) -> dict[str, object]:
        return {**self.game.core.facts, **{id: each.type for id, each in self.each(Condition).items()}}

    @cached_property
    def prompts(self) -> list[type[Prompt]]:
        return list(asking(self.of_type(type)))

    @cached_property
    def state(self) -> type[State]:
        annotations = {part.name: part.type for part in fields(self.game.core.state)}
        shown: Any = Shown
        for sheet in self.of_type(AddedSheet):
            struct: Any = sheet.struct
            annotations[sheet.pattern[0]] = shown[dict[Id, struct] if sheet.pattern[1:] else struct]
        sheets = {name: sheet for name, each in annotations.items() if (sheet := sheet_type(each))}
        added = _grouped(msg("sheet"), sheets, [(each.pattern[0], each.struct) for each in self.of_type(AddedFields)])
        parts = []
        for name, sheet in sheets.items():
            new = extended(sheet, added[name], *_prompts_field(sheet, self.prompts))
            default: Any = field(default_factory=dict if is_collection(annotations[name]) else new)
            parts.append((name, _swapped(annotations[name], sheet, new), default))
        built: type[State] = extended(self.game.core.state, (), *parts)
        return built

    @cached_property
    def content(self) -> type[Struct]:
        whole = extended(self.game.core.content, [each.struct for each in self.of_type(AddedKinds)])
        kinds = {each.name: each for each in fields(whole)}
        additions = [(each.kind, each.struct) for each in self.of_type(AddedEntryFields)]
        additions += [("numbers", each.struct) for each in self.of_type(AddedNumbers)]
        changed = []
        for name, added in _grouped(msg("kind of content"), kinds, additions).items():
            if added:
                old = _struct_in(kinds[name].type, Struct)
                changed.append(
                    (name, _swapped(kinds[name].type, old, extended(old, added)), *_declaration(kinds[name])[2:])
                )
        built: type[Struct] = extended(whole, (), *changed)
        return built


declarations = cache(Declarations)


def declared_by(game: Game | Declarations) -> Declarations:
    """Gives a game with its own modules, unless it has been gathered with its extensions already."""
    return game if isinstance(game, Declarations) else declarations(game, game.own_modules)


def state_type(game: Game, variants: tuple[Extension, ...]) -> type[State]:
    """Gives the game's state with room for every extension, so that switching one on converts nothing."""
    return declarations(game, variants).state


def _grouped(what: Word, names: Collection[str], additions: Iterable[tuple[str, Any]]) -> dict[str, list[Any]]:
    grouped: dict[str, list[Any]] = {name: [] for name in names}
    for name, struct in additions:
        if name not in grouped:
            problem = unknown(what, name, names).message
            raise Malformed(
                msg("The fields of {struct} have nowhere to go. {problem}", struct=struct.__name__, problem=problem)
            )
        grouped[name].append(struct)
    return grouped


@cache
def blank_entry(content: Any, kind: str) -> Any:
    """Gives an empty entry of a kind of content, with the fields that the extensions add to it."""
    return _struct_in(next(each.type for each in fields(content) if each.name == kind), Struct)()


def sheet_type(annotation: object) -> Any:
    """Gives the class of a part's sheet or sheets, or None for a part that is a plain value."""
    return _struct_in(annotation, Sheet)


def _struct_in(annotation: object, base: type) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, base):
        return annotation
    return next(filter(None, (_struct_in(each, base) for each in get_args(annotation))), None)


def is_collection(annotation: object) -> bool:
    inner = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
    return get_origin(inner) is dict and sheet_type(inner) is not None


def _prompts_field(sheet: Any, prompts: Sequence[type[Prompt]]) -> list[Any]:
    if "prompts" not in sheet.__struct_fields__ or not prompts:
        return []
    any_prompt: Any = reduce(or_, prompts)
    return [("prompts", Kept[dict[str, any_prompt]], {})]


def _swapped(annotation: object, old: object, new: object) -> Any:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is None:
        return new if annotation is old else annotation
    return origin[tuple(_swapped(arg, old, new) for arg in args)]


def _declaration(info: FieldInfo) -> tuple[Any, ...]:
    if info.default_factory is not NODEFAULT:
        return (info.name, info.type, field(default_factory=info.default_factory))
    return (info.name, info.type, info.default)


@cache
def with_numbers(content: type[Struct], own: tuple[tuple[str, object], ...]) -> type[Struct]:
    """Gives a type of content with room for the packs' own numbers, each a name and a type."""
    numbers = next(each.type for each in fields(content) if each.name == "numbers")
    built: type[Struct] = extended(content, (), ("numbers", extended(numbers, (), *own))) if own else content
    return built
