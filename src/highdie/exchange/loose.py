"""Reads another tool's JSON a field at a time. A field is taken out as it is read, so what had no place is left."""

import re
from collections.abc import Iterator

from highdie.engine.data.paths import Path
from highdie.exchange.intake import Intake
from highdie.exchange.markup import plain_text

_WHOLE = re.compile(r"\s*([-+]?[0-9]{1,6})(\.0*)?\s*")
_NO = ("", "0", "false")


class Loose:
    """Reads fields by dotted path. A value that is not of the kind asked for gives the default, and is left."""

    def __init__(self, data: object) -> None:
        self.data: dict[str, object] = data if isinstance(data, dict) else {}

    def peek(self, path: str) -> object:
        holder, key = self._place(path)
        return holder.get(key)

    def take(self, path: str) -> object:
        holder, key = self._place(path)
        return holder.pop(key, None)

    def skip(self, *paths: str) -> None:
        for path in paths:
            self.take(path)

    def skip_usual(self, path: str, usual: object) -> None:
        """Passes over a field that still has the other tool's default."""
        if usual in (self.peek(path), whole(self.peek(path))):
            self.take(path)

    def under(self, path: str) -> "Loose":
        return Loose(self.peek(path))

    def each(self, path: str) -> list[tuple[str, "Loose"]]:
        """Gives the objects in a list or a mapping, with their keys."""
        return [(key, Loose(value)) for key, value in _members(self.peek(path)) if isinstance(value, dict)]

    def number(self, path: str, default: int = 0) -> int:
        if (found := whole(self.peek(path))) is None:
            return default
        self.take(path)
        return found

    def flag(self, path: str) -> bool:
        return not blank(self.take(path))

    def texts(self, path: str) -> list[str]:
        """Takes one piece of text or a list of them."""
        given = listed(self.peek(path))
        if any(isinstance(each, dict | list) for each in given):
            return []
        self.take(path)
        return [str(each).strip() for each in given if not blank(each)]

    def text(self, path: str) -> str:
        return ", ".join(self.texts(path))

    def prose(self, path: str) -> str:
        return plain_text("\n".join(self.texts(path)))

    def rest(self) -> list[tuple[str, str]]:
        """Takes all that is left and not blank, by path."""
        left = list(_leaves(self.data, ""))
        self.data.clear()
        return left

    def note_rest(self, intake: Intake, owner: Path, about: str = "", *, secret: bool = False) -> None:
        for path, text in self.rest():
            intake.note(owner, f"{about}, {path}" if about else path, text, secret=secret)

    def _place(self, path: str) -> tuple[dict[str, object], str]:
        *steps, key = path.split(".")
        holder = self.data
        for step in steps:
            holder = Loose(holder.get(step)).data
        return holder, key


def listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def whole(value: object) -> int | None:
    """Reads a whole number, which may be in quotes or the first of a list."""
    found = (_WHOLE.fullmatch(str(each)) for each in listed(value))
    return next((int(match[1]) for match in found if match), None)


def blank(value: object) -> bool:
    return all(not each or (isinstance(each, str) and each.strip().casefold() in _NO) for each in listed(value))


def _members(data: object) -> list[tuple[str, object]]:
    pairs = data.items() if isinstance(data, dict) else enumerate(data, 1) if isinstance(data, list) else ()
    return [(str(key), value) for key, value in pairs]


def _leaves(data: object, path: str) -> Iterator[tuple[str, str]]:
    if any(isinstance(each, dict | list) for each in listed(data)):
        for key, value in _members(data):
            yield from _leaves(value, f"{path}.{key}" if path else key)
    elif not blank(data):
        yield path, plain_text(", ".join(str(each) for each in listed(data) if each is not None))
