"""A picture as it is stored and exported. The state holds only its id."""

from collections.abc import Callable
from enum import StrEnum

from highdie.engine.schema import Id, Record


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


LONGEST_SIDE = {Size.LARGE: 2048, Size.MEDIUM: 960, Size.SMALL: 256}


class Picture(Record, frozen=True, kw_only=True):
    """One image in each of its sizes, as WebP."""

    id: Id
    small: bytes
    medium: bytes
    large: bytes

    @property
    def weight(self) -> int:
        return len(self.small) + len(self.medium) + len(self.large)


PictureSource = Callable[[str], Picture | None]
"""Gives a table's picture by its id."""


def no_pictures(_id: str) -> None:
    """Stands for the pictures of a table that is kept nowhere."""
