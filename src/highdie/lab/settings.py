"""Describes a question's settings, for a command's options and a page's form."""

from collections.abc import Callable
from enum import Enum
from typing import Literal, NamedTuple

from msgspec import inspect

from highdie.engine.play import AnyPlay
from highdie.engine.questions import Question
from highdie.engine.schema import JsonObject, bare, marks, ref_in, shape_of
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Term, Word


class Setting(NamedTuple):
    name: str
    label: Word
    kind: Literal["number", "flag", "choice", "sheet"]
    default: object
    low: int | None = None
    high: int | None = None
    blank: Word = ""
    needs: str = ""
    unless: str = ""
    among: str = ""
    """This is the kind of term that names a choice, or the part of the state that holds a sheet."""
    members: tuple[str, ...] = ()
    usual: Callable[[AnyPlay], object] | None = None
    """Finds the value that a table's Lab starts with."""

    def counts(self, values: JsonObject) -> bool:
        return bool(values[self.needs] if self.needs else True) and not values.get(self.unless)

    def choices(self, play: AnyPlay) -> dict[str, Word]:
        ids = self.members or SeatView(play).known(self.among) or ()
        if self.kind == "sheet":
            return {id: play.name(*self.among.split("."), id) for id in ids}
        return {id: Term(self.among, id) for id in ids}


def settings_of(question: Question, play: AnyPlay) -> list[Setting]:
    shape = shape_of(question.move.params)
    assert isinstance(shape, inspect.StructType)
    offered = (field for field in shape.fields if marks(field.type).get("module", "") in ("", *play.rules.modules))
    return [_setting(question, field, play) for field in offered]


def _setting(question: Question, field: inspect.Field, play: AnyPlay) -> Setting:
    marked, shape = marks(field.type), bare(field.type)
    if field.required:
        raise TypeError(f"{question.name}: the setting {field.name} needs a default")
    plain = Setting(
        field.name,
        marked.get("label", field.name),
        "flag",
        field.default.value if isinstance(field.default, Enum) else field.default,
        blank=marked.get("blank", ""),
        needs=marked.get("needs", ""),
        unless=marked.get("unless", ""),
        usual=marked.get("usual"),
    )
    if kind := ref_in(field.type):
        return plain._replace(kind="choice" if kind in play.rules.ids else "sheet", among=kind)
    match shape:
        case inspect.BoolType():
            return plain
        case inspect.IntType(ge=int() as low, le=int() as high):
            return plain._replace(kind="number", low=low, high=high)
        case inspect.EnumType(cls=enum):
            return plain._replace(kind="choice", among=marked.get("terms", ""), members=tuple(e.value for e in enum))
    raise TypeError(f"{question.name}: the setting {field.name} must be a bounded number, a flag, an enum or an id")
