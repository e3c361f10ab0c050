"""What the kinds of content share: modifiers, and the entries that carry them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine import modifiers
from highdie.engine.mechanics.vocabulary import Mechanical
from highdie.engine.schema import Record, ref

TargetId = Annotated[str, ref("targets", "target")]
Segments = Annotated[int, Meta(ge=2, le=24)]


class Modifier(modifiers.Modifier, frozen=True, kw_only=True):
    to: TargetId


class Entry(Record, frozen=True, kw_only=True):
    """An entry that is only its words."""


class Mode(StrEnum):
    AUTOMATIC = "automatic"
    OFFERED = "offered"
    TEXT = "text"


class Ability(Mechanical, frozen=True, kw_only=True):
    mode: Mode = Mode.TEXT
    """Whether it applies by itself, is offered on a roll, or is only text."""
    modifiers: tuple[Modifier, ...] = ()
