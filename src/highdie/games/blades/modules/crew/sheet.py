"""Declares what is stored on the crew's sheet."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.assembly.declarations import blank_entry
from highdie.engine.handles import AddedSheet, Handle
from highdie.engine.schema import Count, Kept, Name, Number, Record, Sheet, Shown, Text, ref
from highdie.engine.state import Portrait, Prompt
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.content import CREW_KINDS, CrewType, UpgradeId
from highdie.games.blades.play import Play
from highdie.games.blades.recap import Tally, TurningPoints
from highdie.games.blades.sheets.scoundrel import OwnAbility
from highdie.games.blades.sheets.vocabulary import Hold

ClaimId = Annotated[str, ref("crew.claims", "claim")]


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
    """Names the part that a faction plays in a new crew's choices."""

    GROUNDS = "grounds"
    HELPED = "helped"
    HARMED = "harmed"
    FRIEND = "friend"
    ENEMY = "enemy"


class Deal(Record, frozen=True, kw_only=True):
    faction: Name = ""
    """This is a faction's id, or the name of one to add."""
    coin: Count = 0
    status: Number = 0


class Founding(Record, frozen=True, kw_only=True):
    """Records how far the making of the crew has come."""

    done: tuple[CrewStep, ...] = ()
    deals: dict[Party, Deal] = {}


class Crew(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    portrait: Portrait = None
    crew_type: Shown[Name] = ""
    reputation: Shown[Name] = ""
    lair: Shown[Name] = ""
    lair_lost: Shown[bool] = False
    hunting_grounds: Shown[Name] = ""
    operations: Shown[tuple[Name, ...]] = ()
    """The crew favors these operations on its hunting grounds."""
    contacts: Shown[tuple[Name, ...]] = ()
    favorite: Shown[Name] = ""
    notes: Shown[Text] = ""
    tier: Shown[int] = 0
    hold: Shown[Hold] = Hold.STRONG
    """Like the tier, it is stored without what a war takes."""
    rep: Shown[int] = 0
    coin: Shown[int] = 0
    loot: Shown[int] = 0
    """This coin waits to be divided."""
    abilities: Shown[tuple[Name, ...]] = ()
    own_abilities: Shown[dict[Name, OwnAbility]] = {}
    upgrades: Shown[dict[UpgradeId, int]] = {}
    own_upgrades: Shown[tuple[Name, ...]] = ()
    """These upgrades were written in, and take one box each."""
    upgrade_advances: Shown[Count] = 0
    founding: Kept[Founding | None] = None
    prompts: Kept[dict[str, Prompt]] = {}

    @property
    def founded(self) -> bool:
        """Says whether the crew was made step by step, or is being written in by hand."""
        written = self.name or self.crew_type or self.abilities or self.upgrades or getattr(self, "cohorts", None)
        return self.founding is None and bool(written)


CREW = AddedSheet("crew", Crew, shared=True)
FOUNDING = Handle("crew.founding", Founding)
CREW_TURNS = TurningPoints(
    "crew",
    fields=("crew.tier", "crew.hold", "crew.abilities"),
    moves=("payoff",),
    late_moves=("finish_crew", "random_crew"),
)
REP_TALLY = Tally("crew.rep", msg("rep"), 10)
COIN_TALLY = Tally("crew.coin", msg("coin"), 40)


def crew_type_of(play: Play) -> CrewType:
    """Gives the crew's type, which is empty if it is written in or there is none."""
    return CREW_KINDS(play).crew_types.get(CREW(play).crew_type) or blank_entry(type(play.content), "crew_types")
