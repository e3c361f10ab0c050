"""Rows of harm, for any game that keeps them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from highdie.engine.schema import Name, Record, replace


class Wound(Record, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=3)]
    text: Name = ""


def landing_level(wounds: Sequence[Wound], level: int, rows: Sequence[int]) -> int:
    """The first row with room, from `level` up. One past the last row is fatal."""
    while level <= len(rows) and sum(wound.level == level for wound in wounds) >= rows[level - 1]:
        level += 1
    return level


def healed(wounds: Sequence[Wound]) -> tuple[Wound, ...]:
    """Every wound a level lighter."""
    return tuple(replace(wound, level=wound.level - 1) for wound in wounds if wound.level > 1)


def harm_levels(wounds: Sequence[Wound]) -> list[int]:
    return sorted((wound.level for wound in wounds), reverse=True)
