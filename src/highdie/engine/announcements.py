"""A game says here which of its moves are news beyond the table, as every roll and reveal is."""

from collections.abc import Callable, Iterable
from typing import Any

from highdie.engine.hooks import USUAL_ORDER, Contribution, NamesMoves
from highdie.engine.words import Word


class Announcement(Contribution, NamesMoves, frozen=True):
    """The move named by `id` is posted to the table's webhook."""

    id: str
    more: Callable[[Any, int], Iterable[Word]] | None = None
    """Gives further lines, from a spectator's play and the entry's number."""
    order: int = USUAL_ORDER
