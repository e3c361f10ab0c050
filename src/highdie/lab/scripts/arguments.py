"""Checks a script's arguments against the signature and annotations of the Python function that serves the call."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from inspect import Parameter, Signature, signature
from types import NoneType, UnionType
from typing import NamedTuple, get_args, get_origin

from highdie.engine.errors import Malformed, unknown
from highdie.engine.words import Word, msg
from highdie.lab.scripts.values import DicePool, DieRoll

_NAMES = {str: "string", Fraction: "float", NoneType: "None"}


class Foreign(NamedTuple):
    """Stands for a Starlark value that nothing here takes, such as a dict."""

    type: str


def type_name(value: object) -> str:
    return value.type if isinstance(value, Foreign) else _NAMES.get(type(value), type(value).__name__)


def call(function: Callable[..., object], args: Sequence[object], kwargs: Mapping[str, object]) -> object:
    shape, name = _signature(function), function.__name__
    for keyword in kwargs.keys() - shape.parameters.keys():
        raise unknown(msg("parameter"), keyword, [each for each in shape.parameters if each != "self"])
    try:
        bound = shape.bind(*args, **kwargs)
    except TypeError as error:
        raise Malformed(msg("{function}: {problem}.", function=name, problem=str(error))) from None
    for key, value in bound.arguments.items():
        parameter = shape.parameters[key]
        for item in value if parameter.kind is Parameter.VAR_POSITIONAL else [value]:
            if key != "self":
                check(name, key, item, parameter.annotation)
    return function(*args, **kwargs)


def check(function: str, parameter: str, value: object, wanted: object) -> None:
    if not _fits(value, wanted):
        text = msg(
            "{function}: “{parameter}” must be {wanted}, but this {type} is not.",
            function=function,
            parameter=parameter,
            wanted=_described(wanted),
            type=type_name(value),
        )
        if not (wanted is DicePool and isinstance(value, DieRoll)):
            raise Malformed(text)
        raise Malformed(msg("{problem} Dice before a comma or bracket are totalled: use dice_pool.", problem=text))


@cache
def _signature(function: Callable[..., object]) -> Signature:
    return signature(function, eval_str=True)


def _fits(value: object, wanted: object) -> bool:
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin is UnionType:
        return any(_fits(value, part) for part in parts)
    if origin is list:
        return isinstance(value, list) and bool(value) and all(_fits(item, parts[0]) for item in value)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(_fits, value, parts))
    return type(value) is wanted


def _described(wanted: object) -> Word:
    origin, parts = get_origin(wanted), tuple(map(_described, get_args(wanted)))
    if origin is UnionType:
        return msg("{some} or {last}", some=parts[:-1], last=parts[-1])
    if origin is list:
        return msg("a non-empty list of {items}", items=parts)
    if origin is tuple:
        return msg("({items})", items=parts)
    assert isinstance(wanted, type)
    return _NAMES.get(wanted, wanted.__name__)
