"""What a pack may hold for the aftermath of a score, and for downtime."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.levels import Band
from highdie.engine.schema import Count, Id, Level, Number, Record, ref
from highdie.games.blades.content.crew import CrewContent, CrewNumbers

EntanglementId = Annotated[str, ref("entanglements", "entanglement")]
OverindulgenceId = Annotated[str, ref("overindulgences", "overindulgence")]
DrawbackId = Annotated[str, ref("drawbacks", "drawback")]
CraftId = Annotated[str, ref("crafts", "kind of creation")]
ModificationId = Annotated[str, ref("modifications", "modification")]
Segments = Annotated[int, Meta(ge=2, le=24)]


class DowntimeNumbers(CrewNumbers, frozen=True, kw_only=True):
    score_rep: Count
    high_profile_heat: Count
    hostile_turf_heat: Count
    war_heat: Count
    killing_heat: Count
    tithe_coin: Count
    patience_segments: Segments
    prison_rep: Count
    beating_harm: Annotated[int, Meta(ge=1, le=4)]
    free_activities: Count
    war_activities: Count
    activity_price: Count
    restricted_heat: Count
    beyond_critical_coin: Level
    training_xp: Count
    self_treatment_stress: Count
    untreated_stress: Count
    learning_segments: Segments


class Measure(StrEnum):
    TIER = "tier"
    WANTED = "wanted"
    FACTION_TIER = "faction_tier"


class Amount(Record, frozen=True, kw_only=True):
    flat: Count = 0
    plus: Measure | None = None


class Fallout(Record, frozen=True, kw_only=True):
    heat: Count = 0
    harm: Annotated[int, Meta(ge=0, le=4)] = 0


class Holding(StrEnum):
    CLAIM = "claim"
    HOLD = "hold"
    """Only a crew with no claim may give this up."""


class WayOut(Record, frozen=True, kw_only=True):
    """One that lists nothing is played out at the table. Its words are a field of its entanglement's text."""

    coin: Amount | None = None
    rep: Amount | None = None
    """It is paid, so it must be there."""
    forfeit: Amount | None = None
    """Rep that is lost, as far as there is any."""
    status: Number = 0
    gives_up: Holding | None = None
    suffers: Fallout | None = None
    """A scoundrel who is named may resist each part."""
    fortune: dict[Band, Fallout] | None = None
    hands_over: bool = False
    brings: EntanglementId | None = None


class Entanglement(Record, frozen=True, kw_only=True):
    ways: dict[Id, WayOut]
    statuses: tuple[Number, ...] = ()
    """Those of the faction that it usually comes from."""
    needs_faction: bool = False
    """It passes the crew by unless some faction has such a status."""


class EntanglementColumn(Record, frozen=True, kw_only=True):
    heat: Count
    """The least at which it is read."""
    bad: tuple[EntanglementId, ...]
    partial: tuple[EntanglementId, ...]
    full: tuple[EntanglementId, ...]


class Overindulgence(Record, frozen=True, kw_only=True):
    heat: Count = 0
    entanglement: bool = False
    lost: bool = False
    loses_purveyor: bool = False


class Drawback(Record, frozen=True, kw_only=True):
    staged: bool = False
    heat: Count = 0
    """Taken once in each score in which it is used."""
    used_up: bool = False
    needs_material: bool = False
    unreliable: bool = False
    side_effect: bool = False


class Craft(Record, frozen=True, kw_only=True):
    drawbacks: tuple[DrawbackId, ...] = ()
    """Those that every such creation has."""


class Modification(Record, frozen=True, kw_only=True):
    quality: Count
    """What it needs, above the crew's tier."""


class DowntimeContent(CrewContent, frozen=True, kw_only=True):
    entanglements: dict[Id, Entanglement] = {}
    entanglement_columns: dict[Id, EntanglementColumn] = {}
    overindulgences: dict[Id, Overindulgence] = {}
    drawbacks: dict[Id, Drawback] = {}
    crafts: dict[Id, Craft] = {}
    modifications: dict[Id, Modification] = {}
