"""What a pack may hold for crews."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.schema import Count, Id, Length, Record, ref
from highdie.games.blades.content.entries import Ability, Entry, Modifier
from highdie.games.blades.content.scoundrel import ScoundrelContent, ScoundrelNumbers
from highdie.games.blades.sheets.faction import TOP_TIER, Hold

CrewAbilityId = Annotated[str, ref("crew_abilities", "crew ability")]
CrewContactId = Annotated[str, ref("crew_contacts", "contact")]
CrewTypeId = Annotated[str, ref("crew_types", "crew type")]
ClaimKindId = Annotated[str, ref("claims", "kind of claim")]
GangTypeId = Annotated[str, ref("gang_types", "gang type")]
OperationId = Annotated[str, ref("operations", "operation")]
UpgradeId = Annotated[str, ref("upgrades", "upgrade")]


class CrewNumbers(ScoundrelNumbers, frozen=True, kw_only=True):
    top_tier: Length
    rep_boxes: Length
    most_turf: Count
    heat_boxes: Length
    wanted_boxes: Length
    crew_coin_boxes: Length
    crew_xp: Length
    coin_per_tier: Count
    advance_stash: Count
    advance_boxes: Length
    starting_coin: Count
    starting_boxes: Count
    chosen_boxes: Count
    cohort_boxes: Length
    cohort_type_boxes: Length
    cohort_price: Count
    cohort_activities: Count
    cohort_types: Length
    cohort_traits: Length
    lair_activities: Count
    rigging_kinds: Length
    seizure_anger: Count
    seizure_favor: Count


class UpgradeGroup(StrEnum):
    LAIR = "lair"
    TRAINING = "training"
    QUALITY = "quality"
    SPECIAL = "special"
    """A crew with a type may take only those that its type lists."""


class Upgrade(Ability, frozen=True, kw_only=True):
    """Its `modifiers` wait until every box is marked."""

    group: UpgradeGroup = UpgradeGroup.SPECIAL
    boxes: Length = 1
    first_box: tuple[Modifier, ...] = ()

    def in_force(self, marked: int) -> tuple[Modifier, ...]:
        return (self.first_box if marked else ()) + (self.modifiers if marked >= self.boxes else ())


class ClaimKind(Ability, frozen=True, kw_only=True):
    prison: bool = False


class Square(Record, frozen=True, kw_only=True):
    claim: ClaimKindId | None = None
    """None is the lair, or the prison itself."""
    allied: bool = False
    """It takes any allied claim."""
    right: bool = False
    down: bool = False
    """Whether a path leads to the next square that way."""


ClaimMap = tuple[tuple[Square, ...], ...]


class Prison(Record, frozen=True, kw_only=True):
    map: ClaimMap = ()
    """What can be won inside, row by row."""


class CrewType(Record, frozen=True, kw_only=True):
    """An empty list leaves the whole pool open."""

    abilities: tuple[CrewAbilityId, ...] = ()
    """The first is the one recommended."""
    operations: tuple[OperationId, ...] = ()
    contacts: tuple[CrewContactId, ...] = ()
    upgrades: tuple[UpgradeId, ...] = ()
    starting_upgrades: dict[UpgradeId, Length] = {}
    starting_gang: GangTypeId | None = None
    map: ClaimMap = ()
    """Its claims, row by row."""


class SettingFaction(Record, frozen=True, kw_only=True):
    """One that a crew's creation offers. It gets a sheet when the crew deals with it."""

    tier: Annotated[int, Meta(ge=0, le=TOP_TIER)] = 0
    hold: Hold = Hold.STRONG


class CrewXpTrigger(Record, frozen=True, kw_only=True):
    from_type: bool = False
    """The crew type's `trigger` text stands in for its own."""


class CrewContent(ScoundrelContent, frozen=True, kw_only=True):
    crew_abilities: dict[Id, Ability] = {}
    upgrades: dict[Id, Upgrade] = {}
    claims: dict[Id, ClaimKind] = {}
    prisons: dict[Id, Prison] = {}
    """The last one listed is the table's."""
    grounds: dict[Id, Ability] = {}
    """What every crew with hunting grounds has."""
    operations: dict[Id, Entry] = {}
    reputations: dict[Id, Entry] = {}
    gang_types: dict[Id, Entry] = {}
    edges: dict[Id, Entry] = {}
    flaws: dict[Id, Entry] = {}
    crew_contacts: dict[Id, Entry] = {}
    setting_factions: dict[Id, SettingFaction] = {}
    crew_xp_triggers: dict[Id, CrewXpTrigger] = {}
    crew_types: dict[Id, CrewType] = {}
