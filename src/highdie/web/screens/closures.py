"""Tells whether a call block can be drawn again later without running the page around it."""

from collections.abc import Iterable
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType

from jinja2 import Environment, Template, Undefined
from jinja2.environment import TemplateModule
from jinja2.nodes import EvalContext
from jinja2.runtime import Context, Macro
from jinja2.utils import missing

_PLAIN = (str, int, type(None), Undefined, type(missing))
_LASTING = (*_PLAIN, type, ModuleType, Environment, Template, TemplateModule, EvalContext)


class Closure:
    """Holds a call block as the page reaches it, with whatever the page has set by then.

    Plain values stay right until something that the page read changes. A sheet's view does not, since it goes on
    reading the moment that it was made in.
    """

    def __init__(self, block: object) -> None:
        self._block, self._held = block, _values_in(block)

    def lasts(self) -> bool:
        """Says whether the block holds what it did.

        Ask once the page has run, since a loop or a `set` can change that.
        """
        if self._held is None or (now := _values_in(self._block)) is None:
            return False
        return list(map(id, now)) == list(map(id, self._held))


def _values_in(block: object) -> list[object] | None:
    """Gives every value that a block can reach, or None if one of them is not plain."""
    if not isinstance(block, Macro):
        return None
    seen, found = {id(each) for each in block._environment.globals.values()}, []
    waiting: list[object] = [block]
    for value in waiting:
        if isinstance(value, _LASTING):
            found.append(value)
        elif id(value) not in seen:
            seen.add(id(value))
            if (parts := _parts_of(value)) is None:
                return None
            waiting += parts
    return found


def _parts_of(value: object) -> Iterable[object] | None:
    match value:
        case Context():
            return value.get_all().values()
        case Macro():
            return [value._func]
        case MethodType() | BuiltinMethodType():
            return [value.__self__]
        case FunctionType():
            try:
                return [cell.cell_contents for cell in value.__closure__ or ()]
            except ValueError:  # The page has yet to set one of its variables.
                return None
        case dict():
            return value.values()
        case list() | tuple():
            return value
    return None
