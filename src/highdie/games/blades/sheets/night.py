"""One sitting of the group."""

from highdie.engine.handles import Handle
from highdie.engine.schema import Count, Sheet, Shown
from highdie.engine.state import CharacterId


class Night(Sheet, frozen=True, kw_only=True):
    number: Shown[Count] = 0
    present: Shown[tuple[CharacterId, ...]] = ()
    """Whoever has been there for any of it."""
    began: Shown[Count] = 0
    ended: Shown[Count | None] = None
    """The entries of the log that open and close it."""


NIGHT = Handle("nights.*", Night)
