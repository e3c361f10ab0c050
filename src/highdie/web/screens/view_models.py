"""Calls a template's view model with arguments found by name, and readies its result for the template."""

import inspect
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from jinja2 import Undefined
from markupsafe import Markup

from highdie.engine.data.parsing import check_names, convert
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Malformed
from highdie.engine.hooks import ViewModel
from highdie.engine.moves import Params
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Json, shape_of
from highdie.engine.state import Prompt
from highdie.engine.viewer import EntryView, Look, Outcome, Told, Viewer
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.web.screens.preview import Preview, PreviewOutcome
from highdie.web.screens.template_context import LoggedEntry, TemplateContext
from highdie.web.screens.view_cache import LazyMapping

T = TypeVar("T")
_Context = Mapping[str, Json]
"""A template can set any name to anything, so this file is where its names are parsed."""

_READY = frozenset(
    {str, int, bool, type(None), LazyMapping, LoggedEntry, Preview, PreviewOutcome, Told, Fraction, Markup}
)
"""These types hold nothing that the seat may not see."""


class _ArgumentSource(Enum):
    """Says where an argument comes from, which its type decides."""

    SCREEN = auto()
    FORM = auto()
    PROMPT = auto()
    TEMPLATE = auto()
    INPUT = auto()


class _Argument(NamedTuple):
    name: str
    type: Any
    required: bool
    source: _ArgumentSource


class _ModelView(SeatView):
    """Words a model and takes its secrets out, as for any value that leaves the engine."""

    def show(self, value: object, only: Iterable[str] | None = None) -> Json:
        if type(value) in _READY:
            return value
        if isinstance(value, tuple) and hasattr(value, "_make"):
            return value._make(map(self.show, value))
        return None if self.hides(value) else super().show(value, only)


def model_fields(
    model: ViewModel, play: AnyPlay, screen: TemplateContext, context: _Context
) -> dict[str, object] | None:
    """Gives a model's fields, or None if it draws nothing, as when an id that it needs names nothing any more.

    A value that is missing or wrong leaves its argument's default, since a form is drawn while half filled.
    """
    view, arguments = _ModelView(play), dict[str, object]()
    for each in arguments_of(model.build):
        if each.source is _ArgumentSource.SCREEN:
            arguments[each.name] = screen
        elif each.source is _ArgumentSource.FORM:
            arguments[each.name] = screen.typed(_step_in(context))
        elif (value := _given(each, play, screen, context)) is None:
            if each.required:
                raise Malformed(msg("“{name}” is needed.", name=each.name))
        elif each.source is not _ArgumentSource.INPUT:
            arguments[each.name] = value
        else:
            typed = None
            try:
                typed = convert(_from_query(value, each.type), each.type)
                check_names(value, shape_of(each.type), view.known)
                arguments[each.name] = typed
            except Malformed:
                if each.required and typed is None:
                    raise
                if each.required:
                    return None
    fields: dict[str, object] | None = view.show(model.build(play, **arguments))
    return fields


def _given(argument: _Argument, play: AnyPlay, screen: TemplateContext, context: _Context) -> object:
    name = "prompt" if argument.source is _ArgumentSource.PROMPT else argument.name
    value = _defined(context.get(name))
    if argument.source is _ArgumentSource.PROMPT:
        return value and value_at(play.state, (*value["owner_path"], "prompts", value["id"]))
    if value is None and name == "look" and (draft := _defined(context.get("draft"))):
        return screen.preview_of(draft)
    if value is not None or argument.source is _ArgumentSource.TEMPLATE:
        return value
    if name == "result" and (entry := _entry_in(context)):
        return entry["result"]
    return ChainMap(_step_in(context), context.get("args") or {}).get(name)


def _step_in(context: _Context) -> dict[str, object]:
    """Gives the move and parameters of the form, the draft or the entry that a template is drawn for."""
    if isinstance(form := context.get("p"), dict):
        return form
    made = _defined(context.get("draft")) or ((entry := _entry_in(context)) and entry["steps"][0])
    return {**made["params"], "move": made["move"]} if made else {}


def _entry_in(context: _Context) -> EntryView | None:
    return cast(EntryView, entry) if isinstance(entry := context.get("entry"), LoggedEntry) else None


def _defined(value: T) -> T | None:
    return None if isinstance(value, Undefined) else value


def _from_query(value: object, hint: object) -> object:
    """Reads digits as a number where one is wanted, since a query holds only text."""
    if isinstance(value, str) and value.isdecimal() and len(value) < 19:
        return int(value) if int in _alternatives(hint) and str not in _alternatives(hint) else value
    return value


@cache
def arguments_of(build: Callable[..., object]) -> list[_Argument]:
    hints = get_type_hints(build, include_extras=True)
    _play, *parameters = inspect.signature(build).parameters.values()
    return [
        _Argument(each.name, hints[each.name], each.default is each.empty, _source_of(hints[each.name]))
        for each in parameters
    ]


def _source_of(hint: object) -> _ArgumentSource:
    kind = _alternatives(hint)[0]
    bases = getattr(kind, "__mro__", ())
    if kind is Viewer or TemplateContext in bases:
        return _ArgumentSource.SCREEN
    if Params in bases or Prompt in bases:
        return _ArgumentSource.FORM if Params in bases else _ArgumentSource.PROMPT
    handed = kind in (Look, Outcome, Preview) or is_typeddict(kind) or get_origin(kind) is Mapping
    return _ArgumentSource.TEMPLATE if handed else _ArgumentSource.INPUT


def _alternatives(hint: object) -> tuple[object, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
