"""Records what a rule reads of a number, so that one run of it can stand for many values.

The rule is handed a `Traced` in place of the number. Arithmetic on one is done for every value at once. Whatever else
is asked of it gets the answer for the value in hand, and rules out the values that would have got another. It is no
`int`, so nothing can read it unnoticed: what cannot take one raises, and the caller then runs the rule on plain values.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import Any, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import astuple, replace

K = TypeVar("K")


class Variable:
    """A variable is something with a few possible values, of which the one in hand is number `at`.

    Each value has a bit, from `shift` up. `unlike` has those of the values that a run has ruled out.
    """

    __slots__ = ("at", "bits", "is_reading", "traced", "unlike")

    def __init__(self, values: Sequence[object], shift: int = 0, *, is_reading: bool = False) -> None:
        self.traced = Traced(self, values)
        self.bits = [1 << place for place in range(shift, shift + len(values))]
        self.is_reading = is_reading
        self.at = self.unlike = 0

    def decide(self, answers: Sequence[object]) -> object:
        """Gives the answer for the value in hand, and rules out the values that have another."""
        answer = answers[self.at]
        if answers.count(answer) < len(answers):
            self.unlike |= sum([bit for bit, each in zip(self.bits, answers, strict=True) if each != answer])
        return answer


class Traced:
    """Stands in for a number or a reading, and knows what that would be for each value of one variable."""

    __slots__ = ("_values", "_variable")

    def __init__(self, variable: Variable, values: Sequence[object]) -> None:
        self._variable, self._values = variable, values

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            return getattr(known(self), name)
        return _lifted(self._variable, [getattr(each, name) for each in self._values])

    def __bool__(self) -> bool:
        return bool(self._variable.decide([*map(bool, self._values)]))

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Makes `isinstance` answer as it would for the plain value."""
        return type(self._values[self._variable.at])


def table_of(traced: Traced) -> tuple[Variable, Sequence[Any]]:
    return traced._variable, traced._values


def known(value: object) -> Any:
    """Gives the plain value in hand, which counts as reading it."""
    return value._variable.decide(value._values) if type(value) is Traced else value


def for_each_value(work: Callable[..., int]) -> Callable[..., object]:
    """Gives a function of numbers that is done for every value of its first, so that its comparisons read nothing."""

    def lifted(first: object, *others: object) -> object:
        if type(first) is not Traced:
            return work(first, *others)
        rest = [*map(known, others)]
        return Traced(first._variable, [work(each, *rest) for each in first._values])

    return lifted


def plain(value: object, untraced: object = UNSET, only: Variable | None = None) -> Any:
    """Gives a value with everything traced in it made `known`, or only what hangs on one variable.

    What it shares with `untraced` is not looked into, so the cost follows what has changed.
    """
    if type(value) is Traced:
        return known(value) if only in (None, value._variable) else value
    if isinstance(value, Struct):
        olds = astuple(untraced) if type(untraced) is type(value) else repeat(UNSET)
        fields = _made_plain(zip(value.__struct_fields__, astuple(value), olds, strict=False), only)
        return replace(value, **fields) if fields else value
    if isinstance(value, dict):
        before = untraced if isinstance(untraced, dict) else {}
        items = _made_plain([(key, item, before.get(key, UNSET)) for key, item in value.items()], only)
        return value | items if items else value
    if isinstance(value, list | tuple) and (made := _made_plain(zip(range(len(value)), value, repeat(UNSET)), only)):
        return getattr(value, "_make", type(value))([made.get(at, item) for at, item in enumerate(value)])
    return value


_ATOMS = frozenset({str, int, bool, type(None)})


def _made_plain(triples: Iterable[tuple[K, object, object]], only: Variable | None) -> dict[K, object]:
    return {
        key: made
        for key, item, old in triples
        if item is not old and type(item) not in _ATOMS and (made := plain(item, old, only)) is not item
    }


def _lifted(variable: Variable, values: list[object]) -> object:
    """Gives the result of an operation on every value.

    Only a number stays traced. Anything else may be compared by identity, which no hook sees.
    """
    return Traced(variable, values) if type(values[variable.at]) is int else variable.decide(values)


def _binary(work: Callable[[Any, Any], object]) -> Callable[[Traced, object], object]:
    def method(self: Traced, other: object) -> object:
        variable = self._variable
        if type(other) is not Traced:
            return _lifted(variable, [*map(work, self._values, repeat(other))])
        if other._variable is variable:
            return _lifted(variable, [*map(work, self._values, other._values)])
        # One of two variables must be read. A roll's is the cheaper, since its readings are all played anyway.
        return work(known(self), other) if variable.is_reading else work(self, known(other))

    return method


def _reflected(work: Callable[[Any, Any], object]) -> Callable[[Traced, object], object]:
    return lambda self, other: _lifted(self._variable, [*map(work, repeat(other), self._values)])


def _unary(work: Callable[[Any], object]) -> Callable[[Traced], object]:
    return lambda self: _lifted(self._variable, [*map(work, self._values)])


def _reading(work: Callable[..., object]) -> Callable[..., object]:
    return lambda self, *more: work(known(self), *more)


for _name in ("add", "sub", "mul", "floordiv", "mod"):
    setattr(Traced, f"__r{_name}__", _reflected(getattr(operator, _name)))
for _name in ("add", "sub", "mul", "floordiv", "mod", "lt", "le", "eq", "ne", "ge", "gt"):
    setattr(Traced, f"__{_name}__", _binary(getattr(operator, _name)))
for _name in ("neg", "pos", "abs"):
    setattr(Traced, f"__{_name}__", _unary(getattr(operator, _name)))
for _work in (int, float, str, repr, format, hash, round, len, iter, operator.index, operator.getitem):
    setattr(Traced, f"__{_work.__name__}__", _reading(_work))
