"""What a scoundrel keeps from their downtime."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.levels import Band
from highdie.engine.schema import Count, Level, Name, Number, Sheet, Shown, Text
from highdie.engine.state import ClockId
from highdie.games.blades.content.downtime import CraftId, DrawbackId


class Away(StrEnum):
    ABSENT = "absent"
    PRISON = "prison"
    LOST = "lost"


class Activity(StrEnum):
    """Those that roll. Each is also the `roll` that a modifier can ask for."""

    ASSET = "acquire_asset"
    PROJECT = "project"
    INVENT = "invent"
    RECOVER = "recover"
    REDUCE_HEAT = "reduce_heat"
    VICE = "vice"
    CRAFT = "craft"
    RITUAL = "ritual"


class ActivityRoll(Sheet, frozen=True, kw_only=True):
    """An activity's roll with what it has brought so far, so that coin can add the difference."""

    activity: Shown[Activity]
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

    @property
    def band(self) -> Band:
        return Band.BAD.shifted(self.level)


class Downtime(Sheet, frozen=True, kw_only=True):
    """What has been used up since downtime last began."""

    spent: Shown[Count] = 0
    """Free activities only."""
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
    """It stays on the sheet, since getting it again is easier."""


class Device(Sheet, frozen=True, kw_only=True):
    """What a design and the things made from it have in common."""

    name: Shown[Name] = ""
    kind: Shown[CraftId | None] = None
    minimum: Shown[Count] = 0
    drawbacks: Shown[tuple[DrawbackId, ...]] = ()
    stages: Shown[Level] = 1
    uses: Shown[Count] = 1
    side_effect: Shown[Name] = ""


class Design(Device, frozen=True, kw_only=True):
    does: Shown[Text] = ""
    obscurity: Shown[Text] = ""
    clock: Shown[ClockId | None] = None
    """It is known once this is full, or from the start if there is none."""


class Creation(Device, frozen=True, kw_only=True):
    quality: Shown[Count] = 0
    stages_done: Shown[Count] = 0
    noticed: Shown[bool] = False
    """It has already brought its heat in this score."""


class Ritual(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    does: Shown[Text] = ""
    price: Shown[Text] = ""
    fear: Shown[Text] = ""
    stress: Shown[Count] = 0
    activities: Shown[Level] = 1
    clock: Shown[ClockId | None] = None
    """As for a design."""
    prepared: Shown[Count] = 0
    primed: Shown[bool] = False
