"""Counts the bytes that are written for whoever is being served."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar

METER: ContextVar[Callable[[int], None] | None] = ContextVar("meter", default=None)
"""This function is told the size of each write beforehand, and can refuse the transaction by raising."""


def count_bytes(
    _connection: object,
    _statement: object,
    rows: Sequence[Mapping[str, object]],
    row: Mapping[str, object],
    _options: object,
) -> None:
    """Listens to an engine's `before_execute`. Entries, sheets and drafts are all stored as bytes."""
    if meter := METER.get():
        size = sum(len(value) for each in (row, *rows) for value in each.values() if isinstance(value, bytes))
        if size:
            meter(size)
