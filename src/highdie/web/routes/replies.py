"""Declares the shapes of the replies that the engine gives as plain data. Only the OpenAPI document uses them."""

from highdie.engine.schema import Record
from highdie.engine.viewer import DraftView


class ClosedDraft(Record, frozen=True, kw_only=True):
    """Stands for a draft that has ended, or that this seat can no longer see."""

    id: str
    closed: bool = True


class NamedSeat(Record, frozen=True, kw_only=True):
    name: str


class OwnNote(Record, frozen=True, kw_only=True):
    name: str
    text: str
    revision: int


class AboutTable(Record, frozen=True, kw_only=True):
    """Holds the fields of every game's view. Only the GM's has `invite`, `watch` and `knocks`."""

    id: str
    name: str
    game: str
    seq: int
    seat: str
    seats: dict[str, NamedSeat]
    drafts: dict[str, DraftView]
    private_notes: dict[str, OwnNote]
    invite: str = ""
    watch: str = ""
    knocks: dict[str, str] = {}
