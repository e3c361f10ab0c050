"""Builds the types of a game's state and parameters with what its variants add."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, get_args, get_origin

from msgspec import NODEFAULT, Struct, defstruct, field
from msgspec.structs import FieldInfo, fields

from highdie.engine.game import Game, Variant
from highdie.engine.schema import Kept, Sheet
from highdie.engine.state import Prompt, State


def extended(base: Any, additions: Iterable[type[Struct]], *more: Any) -> Any:
    """A subclass of `base` with the fields of the additions, or `base` itself if there are none."""
    added = [_declaration(each) for addition in additions for each in fields(addition)] + list(more)
    return defstruct(base.__name__, added, bases=(base,), kw_only=True, module=base.__module__) if added else base


@cache
def state_type(game: Game, variants: tuple[Variant, ...]) -> type[State]:
    """The game's state with room for every installed variant, so that switching one on converts nothing."""
    prompts = list(dict.fromkeys(prompt for plugin in (game, *variants) for prompt in plugin.prompts()))
    parts = []
    for part in fields(game.state):
        sheet = sheet_type(part.type)
        if sheet is not None:
            additions = [variant.fields[part.name] for variant in variants if part.name in variant.fields]
            new = extended(sheet, additions, *_prompts_field(sheet, prompts))
            default: Any = field(default_factory=dict if is_collection(part.type) else new)
            parts.append((part.name, _swapped(part.type, sheet, new), default))
    built: type[State] = extended(game.state, (), *parts)
    return built


def sheet_type(annotation: Any) -> Any:
    """The class of a part's sheet or sheets, or None for a part that is a plain value."""
    if isinstance(annotation, type) and issubclass(annotation, Sheet):
        return annotation
    return next(filter(None, map(sheet_type, get_args(annotation))), None)


def is_collection(annotation: Any) -> bool:
    inner = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
    return get_origin(inner) is dict and sheet_type(inner) is not None


def _prompts_field(sheet: Any, prompts: Sequence[type[Prompt]]) -> list[Any]:
    if "prompts" not in sheet.__struct_fields__ or not prompts:
        return []
    any_prompt: Any = reduce(or_, prompts)
    return [("prompts", Kept[dict[str, any_prompt]], {})]


def _swapped(annotation: Any, old: Any, new: Any) -> Any:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is None:
        return new if annotation is old else annotation
    return origin[tuple(_swapped(arg, old, new) for arg in args)]


def _declaration(info: FieldInfo) -> tuple[Any, ...]:
    if info.default_factory is not NODEFAULT:
        return (info.name, info.type, field(default_factory=info.default_factory))
    return (info.name, info.type, info.default)
