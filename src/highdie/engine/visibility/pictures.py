"""Finds the pictures that sheets use, which decides who may see one and which are still needed."""

from collections.abc import Iterator
from functools import cache

from highdie.engine.data.parsing import fields_of
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Sheet, marks, ref_in
from highdie.engine.state import PICTURES, State


def pictures_in(state: State, *, secrets: bool = True) -> set[str]:
    """Gives the ids of the pictures on a table's sheets. Without `secrets`, it gives those that the players see."""
    return {id for part in state.__struct_fields__ for id in pictures_on(getattr(state, part), secrets=secrets)}


def pictures_on(part: object, *, secrets: bool = True) -> Iterator[str]:
    """Gives the ids of the pictures on one sheet, or on each sheet of a collection."""
    for sheet in part.values() if isinstance(part, dict) else [part]:
        if isinstance(sheet, Sheet) and (secrets or not getattr(sheet, "secret", False)):
            yield from filter(None, (getattr(sheet, name) for name in _picture_fields(sheet.__class__, secrets)))


def pictures_brought(play: AnyPlay) -> frozenset[str]:
    """Gives the pictures that a move has put on sheets, other than those that its maker could already see."""
    new: set[str] = set()
    for _, old, now, names in play.rewrites():
        if isinstance(now, Sheet) and (names is None or any(map(names.__contains__, _picture_fields(type(now), True)))):
            new |= {*pictures_on(now)} - {*pictures_on(old)}
    if not new or play.reverted:
        return frozenset()
    return frozenset(new - pictures_in(play.before, secrets=play.seat.is_gm))


@cache
def _picture_fields(sheet: object, secrets: bool) -> tuple[str, ...]:
    shapes = fields_of(sheet).items()
    return tuple(name for name, each in shapes if ref_in(each) == PICTURES and (secrets or marks(each).get("shown")))
