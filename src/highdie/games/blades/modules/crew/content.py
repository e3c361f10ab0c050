"""Declares the crew types, abilities, upgrades and numbers that a pack may hold."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.handles import AddedKinds, AddedNumbers
from highdie.engine.schema import Count, Id, Length, Record, ref
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Ability, Entry, Modifier
from highdie.games.blades.content.scoundrel import OperationId
from highdie.games.blades.moves.homebrew import HomebrewKind
from highdie.games.blades.targets import FOR_THE_CREW

CrewAbilityId = Annotated[str, ref("crew_abilities", "crew ability")]
CrewContactId = Annotated[str, ref("crew_contacts", "contact")]
CrewTypeId = Annotated[str, ref("crew_types", "crew type")]
GangTypeId = Annotated[str, ref("gang_types", "gang type")]
UpgradeId = Annotated[str, ref("upgrades", "upgrade")]


class UpgradeGroup(StrEnum):
    LAIR = "lair"
    TRAINING = "training"
    QUALITY = "quality"
    SPECIAL = "special"
    """A crew with a type may take only those that its type lists."""


class Upgrade(Ability, frozen=True, kw_only=True):
    """A crew buys an upgrade one box at a time. Its `modifiers` apply once every box is marked."""

    group: UpgradeGroup = UpgradeGroup.SPECIAL
    boxes: Length = 1
    """The upgrade is complete when this many boxes are marked."""
    first_box: tuple[Modifier, ...] = ()
    """These modifiers apply from the first box on."""

    def in_force(self, marked: int) -> tuple[Modifier, ...]:
        return (self.first_box if marked else ()) + (self.modifiers if marked >= self.boxes else ())


class CrewType(Record, frozen=True, kw_only=True):
    """A crew type narrows what a crew chooses from. An empty list leaves the whole pool open."""

    abilities: tuple[CrewAbilityId, ...] = ()
    """The first is the one recommended."""
    operations: tuple[OperationId, ...] = ()
    contacts: tuple[CrewContactId, ...] = ()
    upgrades: tuple[UpgradeId, ...] = ()
    starting_upgrades: dict[UpgradeId, Length] = {}
    """The boxes that a new crew starts with. If they come to fewer than two, the crew marks the rest."""


class CrewNumbers(Record, frozen=True, kw_only=True):
    top_tier: Length
    rep_boxes: Length
    crew_coin_boxes: Length
    coin_per_tier: Count
    advance_boxes: Length
    starting_coin: Count
    starting_boxes: Count
    chosen_boxes: Count
    score_rep: Count
    tithe_coin: Count


CREW_NUMBERS = AddedNumbers(CrewNumbers)


class CrewKinds(Record, frozen=True, kw_only=True):
    crew_abilities: dict[Id, Ability] = {}
    upgrades: dict[Id, Upgrade] = {}
    grounds: dict[Id, Ability] = {}
    """Every crew with hunting grounds has these modifiers."""
    reputations: dict[Id, Entry] = {}
    crew_contacts: dict[Id, Entry] = {}
    crew_types: dict[Id, CrewType] = {}


CREW_KINDS = AddedKinds(CrewKinds)
CREW_TYPE_HOMEBREW = HomebrewKind("crew_types", msg("Crew types"), msg("New crew type"), 60, FOR_THE_CREW)
CREW_ABILITY_HOMEBREW = HomebrewKind("crew_abilities", msg("Crew abilities"), msg("New crew ability"), 70, FOR_THE_CREW)
UPGRADE_HOMEBREW = HomebrewKind("upgrades", msg("Upgrades"), msg("New upgrade"), 80, FOR_THE_CREW)
