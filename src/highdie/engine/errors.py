"""Malformed, forbidden and refused input are three different errors."""

from collections.abc import Iterable
from difflib import get_close_matches

from highdie.engine import limits
from highdie.engine.words import Message, Word, Wording, msg, said


class HighdieError(Exception):
    """Something a person asked for cannot be done. `code` is stable; `str()` is for people."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.wording: Wording | None = None

    def __str__(self) -> str:
        return self.wording.say(self.message) if self.wording else said(self.message)


class Malformed(HighdieError):
    """The request makes no sense: an unknown move, action or field, or a value of the wrong type."""

    def __init__(self, message: Message) -> None:
        super().__init__("malformed", message)
        self.args = (message,)


class Refused(HighdieError):
    """Raised for a well-formed move that cannot be made now."""


class AgainstTheRules(Refused):
    """A refusal that the GM can overrule with `anyway`."""


class Forbidden(Refused):
    """The move is another seat's to make."""

    def __init__(self, message: Message) -> None:
        super().__init__("forbidden", message)
        self.args = (message,)


def unknown(what: Word, name: object, known: Iterable[str]) -> Malformed:
    """Gives the error for a name that is not among the known ones, with the nearest match."""
    name, names = str(name)[: limits.NAME], list(known)
    if near := get_close_matches(name.lower(), names, n=1):
        text = msg("Unknown {what} “{name}”. Did you mean “{near}”?", what=what, name=name, near=near[0])
    elif 0 < len(names) <= 12:
        text = msg("Unknown {what} “{name}”. Choose from: {names}.", what=what, name=name, names=tuple(names))
    else:
        text = msg("Unknown {what} “{name}”.", what=what, name=name)
    return Malformed(text)
