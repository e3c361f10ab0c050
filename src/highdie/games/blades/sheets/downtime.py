"""What a scoundrel keeps from their downtime."""

from enum import StrEnum

from highdie.engine.schema import Count, Sheet, Shown


class Away(StrEnum):
    ABSENT = "absent"
    PRISON = "prison"
    LOST = "lost"


class Downtime(Sheet, frozen=True, kw_only=True):
    """What has been used up since downtime last began."""

    spent: Shown[Count] = 0
    """Free activities only."""
    received: Shown[Count] = 0
    given: Shown[Count] = 0
    trained: Shown[tuple[str, ...]] = ()
    free_ticks: Shown[Count] = 0
