"""Calls a template's view model with arguments found by name, each checked as a move's parameter is."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed
from highdie.engine.hooks import ViewModel
from highdie.engine.moves import Params
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import read_params
from highdie.engine.schema import Json
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg


class _Argument(NamedTuple):
    name: str
    type: Any
    required: bool
    whole_form: bool


def build_model(model: ViewModel, play: AnyPlay, context: Mapping[str, Json]) -> Struct | None:
    """A value that is missing or wrong leaves its argument's default, since a form is drawn while half filled."""
    form = context.get("p") or {}
    given, known = {**(context.get("args") or {}), **form, **context}, SeatView(play).known
    arguments = {}
    for each in _arguments(model.build):
        try:
            if each.whole_form:
                arguments[each.name] = _whole_form(play, form)
            elif given.get(each.name) is not None:
                arguments[each.name] = parse(given[each.name], each.type, known)
            elif each.required:
                raise Malformed(msg("“{name}” is needed.", name=each.name))
        except Malformed:
            if each.required:
                raise
    return model.build(play, **arguments)


def _whole_form(play: AnyPlay, form: Mapping[str, Json]) -> Params | None:
    params = dict(form)
    try:
        return read_params(play, play.rules.move(params.pop("move", None)), params)
    except Malformed:
        return None


@cache
def _arguments(build: Callable[..., object]) -> list[_Argument]:
    hints = get_type_hints(build, include_extras=True)
    _play, *parameters = inspect.signature(build).parameters.values()
    return [
        _Argument(each.name, hints[each.name], each.default is each.empty, _is_params(hints[each.name]))
        for each in parameters
    ]


def _is_params(hint: Any) -> bool:
    return any(isinstance(each, type) and issubclass(each, Params) for each in (hint, *get_args(hint)))
