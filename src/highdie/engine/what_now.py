"""The things that a game lists under "What can I do now?". Each is put to the rules, which accept it or say why not."""

from collections.abc import Sequence
from typing import Literal

from highdie.engine.schema import Record
from highdie.engine.words import Word, msg

Values = dict[str, object]
Way = tuple[Values, Word]
"""More parameters for a step, and their price."""
FREE = msg("free")


class Group(Record, frozen=True):
    """A heading of the list. It moves to the top during the phase that it `leads_in`."""

    title: Word
    order: int
    leads_in: str | None = None


RIGHT_NOW = Group(msg("Right now"), 0)


class Option(Record, frozen=True):
    """Something to do. Its fields are those of `offer` in parts/now.html, and one with no step is always listed."""

    group: Group
    title: Word
    text: Word
    step: Values
    price: Word = ""
    start: Literal["form", "draft", "once", "roll"] = "form"
    ways: Sequence[Way] = ()
    trial: Values = {}
    rare: bool = False
    foretold: bool = True
    dialog: str = ""
    """A tap opens this dialog, with `args` and with the step as `params`."""
    args: Values = {}
    barred: Word = ""


class Options(Record, frozen=True):
    """The view model of a game's now.html."""

    options: list[Option]


def by(character: str, move: str, **params: object) -> Values:
    """Gives the step in which a character makes a move."""
    return {"move": move, "character": character, **params}
