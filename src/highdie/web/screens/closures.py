"""Tells whether a call block can be drawn again later without running the page around it."""

from types import BuiltinMethodType, FunctionType, MethodType, ModuleType

from jinja2 import Environment, Template, Undefined
from jinja2.environment import TemplateModule
from jinja2.nodes import EvalContext
from jinja2.runtime import Context, Macro
from jinja2.utils import missing

_PLAIN = (str, int, type(None), Undefined, type(missing))
_LASTING = (*_PLAIN, type, ModuleType, Environment, Template, TemplateModule, EvalContext)


def outlasts_its_page(block: object) -> bool:
    """A block keeps whatever the page had set when it was reached.

    Plain values stay right until something that the page read changes. A sheet's view does not, since it goes on
    reading the moment that it was made in.
    """
    if not isinstance(block, Macro):
        return False
    seen = {id(each) for each in block._environment.globals.values()}

    def lasts(value: object) -> bool:
        if id(value) in seen or isinstance(value, _LASTING):
            return True
        seen.add(id(value))
        if isinstance(value, Context):
            return lasts(value.get_all())
        if isinstance(value, Macro):
            return lasts(value._func)
        if isinstance(value, MethodType | BuiltinMethodType):
            return lasts(value.__self__)
        if isinstance(value, FunctionType):
            return all(lasts(cell.cell_contents) for cell in value.__closure__ or ())
        if isinstance(value, dict):
            return all(map(lasts, value.values()))
        return isinstance(value, list | tuple) and all(map(lasts, value))

    try:
        return lasts(block)
    except ValueError:  # A variable that the page has yet to set.
        return False
