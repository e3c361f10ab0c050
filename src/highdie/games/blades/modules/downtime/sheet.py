"""Declares what a scoundrel's sheet stores of their downtime."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedFields, AddedNumbers, Handle
from highdie.engine.levels import Band
from highdie.engine.schema import Count, Id, Level, Name, Number, Record, Sheet, Shown, Stowed, ref
from highdie.engine.state import ClockId
from highdie.games.blades.content.entries import Segments


class ActivityRoll(Sheet, frozen=True, kw_only=True):
    """Records an activity's roll with what it has brought so far, so that coin can add the difference."""

    activity: Shown[Annotated[str, ref("activity_rolls", "activity")]]
    dice: Shown[Count]
    highest: Shown[Count]
    level: Shown[Annotated[int, Meta(ge=0)]]
    """The rank of its band, which coin can take past a critical for an asset or a creation."""
    base: Shown[Number] = 0
    """The quality that a 4 or 5 gives, or the stress that was marked before a vice roll."""
    subject: Shown[Name] = ""
    """The id of the asset, creation or ritual."""
    clock: Shown[ClockId | None] = None
    applied: Shown[Count] = 0
    fixed: Shown[Count | None] = None
    """What it brings, if no dice were rolled for it. Coin cannot raise that afterwards."""
    inputs: Stowed[dict[str, int | str]] = {}
    brought: Stowed[dict[str, int]] = {}
    """A pack's activity keeps its inputs and what its effects have brought, which can name a secret sheet."""

    @property
    def band(self) -> Band:
        return Band.BAD.shifted(self.level)


class Downtime(Sheet, frozen=True, kw_only=True):
    """Records what a scoundrel has used up since downtime last began."""

    spent: Shown[Count] = 0
    """The free activities that were used. Those that were paid for are not counted."""
    received: Shown[Count] = 0
    given: Shown[Count] = 0
    trained: Shown[tuple[Name, ...]] = ()
    free_ticks: Shown[Count] = 0
    last: Shown[ActivityRoll | None] = None


class Asset(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    quality: Shown[Count] = 0
    minimum: Shown[Count] = 0
    restricted: Shown[bool] = False
    used: Shown[bool] = False
    """A used asset stays on the sheet, since getting it again is easier."""

    @property
    def good_enough(self) -> bool:
        return self.quality >= self.minimum


class DowntimeFields(Sheet, frozen=True, kw_only=True):
    downtime: Shown[Downtime] = Downtime()
    projects: Shown[tuple[ClockId, ...]] = ()
    assets: Shown[dict[Id, Asset]] = {}


DOWNTIME_SHEET = AddedFields("characters.*", DowntimeFields)
DOWNTIME = Handle("characters.*.downtime", Downtime)
ASSET = Handle("characters.*.assets.*", Asset)


class DowntimeNumbers(Record, frozen=True, kw_only=True):
    free_activities: Count
    activity_price: Count
    beyond_critical_coin: Level
    learning_segments: Segments


DOWNTIME_NUMBERS = AddedNumbers(DowntimeNumbers)
