"""Finds where in a pack's data an error comes from."""

from bisect import bisect_left
from collections.abc import Callable

from highdie.engine.errors import Malformed
from highdie.engine.schema import Json
from highdie.engine.words import Message, msg

Place = tuple[str | int, ...]
"""Keys and indexes, from the top of a pack as it is written."""


class Fault(Malformed):
    def __init__(self, place: Place, problem: Message) -> None:
        named = ".".join(map(str, place[: 4 if place[:1] == ("text",) else 2]))
        super().__init__(msg("{place}: {problem}", place=named, problem=problem) if len(place) > 1 else problem)
        self.place = place


def locating(place: Place, data: object, check: Callable[[Json], object]) -> None:
    """Runs a check, and turns its error into a `Fault` at the very value that causes it."""

    def problem(tried: Json) -> Message | None:
        try:
            check(tried)
        except Malformed as error:
            return error.message
        return None

    if found := problem(data):
        raise Fault((*place, *_culprit(data, problem, found)), found)


def _culprit(data: object, problem: Callable[[Json], Message | None], found: Message) -> Place:
    """Finds the last item of the shortest beginning that still has the problem, and so on inward."""
    if not isinstance(data, dict | list):
        return ()
    items = list(data.items() if isinstance(data, dict) else enumerate(data))

    def built(pairs: list[tuple[object, object]]) -> Json:
        return dict(pairs) if isinstance(data, dict) else [value for _, value in pairs]

    size = bisect_left(range(len(items)), True, key=lambda count: problem(built(items[:count])) == found)
    if not size:
        return ()
    key, value = items[size - 1]
    return (key, *_culprit(value, lambda part: problem(built([*items[: size - 1], (key, part)])), found))
