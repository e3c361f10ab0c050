"""The crew's sheet."""

from enum import IntEnum, StrEnum
from typing import Annotated

from highdie.engine.schema import Count, Id, Kept, Name, Number, Record, Sheet, Shown, Text, ref
from highdie.engine.state import Prompt
from highdie.games.blades.content.crew import GangTypeId, UpgradeId
from highdie.games.blades.content.scoundrel import ItemKindId
from highdie.games.blades.sheets.faction import FactionId, Hold

ClaimId = Annotated[str, ref("crew.claims", "claim")]
CohortId = Annotated[str, ref("crew.cohorts", "cohort")]


class Claim(Sheet, frozen=True, kw_only=True):
    kind: Shown[Name]
    """A pack's claim, or a write-in."""
    name: Shown[Name] = ""
    """The players' name for the place."""
    owner: Shown[FactionId | None] = None
    """The faction that it came from."""
    allied: Shown[bool] = False
    gang_type: Shown[GangTypeId | None] = None
    square: Shown[Count | None] = None
    """Its place on the claim map, counted row by row."""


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
    """In this score."""
    recovered: bool = False
    """In this downtime."""


class CrewStep(StrEnum):
    TYPE = "type"
    REPUTATION = "reputation"
    GROUNDS = "grounds"
    ABILITY = "ability"
    UPGRADES = "upgrades"
    DETAILS = "details"
    CONTACT = "contact"
    NAME = "name"


class Party(StrEnum):
    """A faction that a new crew's choices touch."""

    GROUNDS = "grounds"
    HELPED = "helped"
    HARMED = "harmed"
    FRIEND = "friend"
    ENEMY = "enemy"


class Deal(Record, frozen=True, kw_only=True):
    faction: Name = ""
    """A faction's id, or the name of one to add."""
    coin: Count = 0
    status: Number = 0


class Founding(Record, frozen=True, kw_only=True):
    """How far the making of the crew has come."""

    done: tuple[CrewStep, ...] = ()
    deals: dict[Party, Deal] = {}


class Crew(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    crew_type: Shown[Name] = ""
    reputation: Shown[Name] = ""
    lair: Shown[Name] = ""
    lair_lost: Shown[bool] = False
    hunting_grounds: Shown[Name] = ""
    operations: Shown[tuple[Name, ...]] = ()
    """Those favored on the hunting grounds."""
    contacts: Shown[tuple[Name, ...]] = ()
    favorite: Shown[Name] = ""
    notes: Shown[Text] = ""
    tier: Shown[int] = 0
    hold: Shown[Hold] = Hold.STRONG
    """Like the tier, it is stored without what a war takes."""
    rep: Shown[int] = 0
    heat: Shown[int] = 0
    wanted: Shown[int] = 0
    coin: Shown[int] = 0
    loot: Shown[int] = 0
    """Coin that waits to be divided."""
    xp: Shown[int] = 0
    xp_reviewed: Kept[bool] = False
    """Its triggers have been gone through since a review was last called or a score began."""
    abilities: Shown[tuple[Name, ...]] = ()
    upgrades: Shown[dict[UpgradeId, int]] = {}
    own_upgrades: Shown[tuple[Name, ...]] = ()
    """Write-ins, of one box each."""
    upgrade_advances: Shown[Count] = 0
    rigging: Shown[tuple[ItemKindId, ...]] = ()
    claims: Shown[dict[Id, Claim]] = {}
    cohorts: Shown[dict[Id, Cohort]] = {}
    founding: Kept[Founding | None] = None
    prompts: Kept[dict[str, Prompt]] = {}

    @property
    def founded(self) -> bool:
        """It was made step by step, or is being written in by hand."""
        written = self.name or self.crew_type or self.abilities or self.upgrades or self.cohorts
        return self.founding is None and bool(written)
