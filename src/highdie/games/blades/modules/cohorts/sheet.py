"""Declares what a pack lists for cohorts, and what the crew's sheet stores of them."""

from enum import IntEnum, StrEnum

from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, Handle
from highdie.engine.schema import Count, Id, Length, Name, Record, Sheet, Shown
from highdie.games.blades.content.entries import Entry
from highdie.games.blades.modules.crew.content import GangTypeId


class CohortKind(StrEnum):
    GANG = "gang"
    EXPERT = "expert"


class CohortHarm(IntEnum):
    WEAKENED = 1
    IMPAIRED = 2
    BROKEN = 3
    DEAD = 4


class Cohort(Record, frozen=True, kw_only=True):
    kind: CohortKind = CohortKind.GANG
    name: Name = ""
    types: tuple[Name, ...] = ()
    edges: tuple[Name, ...] = ()
    flaws: tuple[Name, ...] = ()
    harm: int = 0
    armor_used: Count = 0
    """The uses of armor that the cohort has spent in this score."""
    recovered: bool = False
    """Whether the cohort has healed in this downtime."""


class CohortFields(Sheet, frozen=True, kw_only=True):
    cohorts: Shown[dict[Id, Cohort]] = {}


COHORTS_SHEET = AddedFields("crew", CohortFields)
COHORT = Handle("crew.cohorts.*", Cohort)


class CohortNumbers(Record, frozen=True, kw_only=True):
    cohort_boxes: Length
    cohort_type_boxes: Length
    cohort_types: Length
    cohort_traits: Length


COHORT_NUMBERS = AddedNumbers(CohortNumbers)


class CohortKinds(Record, frozen=True, kw_only=True):
    gang_types: dict[Id, Entry] = {}
    edges: dict[Id, Entry] = {}
    flaws: dict[Id, Entry] = {}


COHORT_KINDS = AddedKinds(CohortKinds)


class CrewGang(Record, frozen=True, kw_only=True):
    starting_gang: GangTypeId | None = None


CREW_GANG = AddedEntryFields("crew_types", CrewGang)
