"""Declares what the variant adds to a sheet and to the packs, and the parameters of a threat roll."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.schema import PERSONAL, Count, Level, Name, Record, Sheet, Shown
from highdie.engine.state import CharacterId, ClockId
from highdie.games.blades.moves.attempt import Attempt
from highdie.games.blades.moves.consequences import ConsequenceKind

MOST_THREATS = 6


class Following(Record, frozen=True, kw_only=True):
    """A scoundrel made this roll in a group, whose leader may push against its consequences."""

    leader: str
    roll: str


class ThreatFields(Sheet, frozen=True, kw_only=True):
    edge: Shown[int] = 0
    following: Shown[Following | None] = None


class ThreatNumbers(Record, frozen=True, kw_only=True):
    threat_reduction: Level = 1
    edge_for_each_six: bool = True
    edge_on_any_roll: bool = False


THREAT_SHEET = AddedFields("characters.*", ThreatFields)
NUMBERS = AddedNumbers(ThreatNumbers)


class NamedThreat(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    text: Name = ""
    kind: ConsequenceKind = ConsequenceKind.COMPLICATION
    level: Level = 2
    clock: ClockId | None = None
    """A complication ticks it by its level."""


class ThreatOutcome(StrEnum):
    SUFFERED = "suffered"
    REDUCED = "reduced"
    AVOIDED = "avoided"


class Rating(StrEnum):
    ACTION = "action"
    ATTRIBUTE = "attribute"
    TIER = "tier"


class AssistBenefit(StrEnum):
    DIE = "die"
    CONSEQUENCE = "consequence"
    EFFECT = "effect"
    POSITION = "position"


class BargainBenefit(StrEnum):
    DIE = "die"
    EFFECT = "effect"


class ThreatAttempt(Attempt, frozen=True, kw_only=True):
    threats: Annotated[tuple[NamedThreat, ...], Meta(min_length=1, max_length=MOST_THREATS)] = (NamedThreat(),)
    rating: Rating = Rating.ACTION
    """The pool is the action's rating, that of its attribute, or the crew's tier."""
    assist_gives: AssistBenefit = AssistBenefit.DIE
    bargain_gives: BargainBenefit = BargainBenefit.DIE
    edge: Annotated[dict[CharacterId, Count], PERSONAL] = {}
    """What the roller and whoever assists each spend, for a die apiece."""
    group: tuple[CharacterId, ...] | None = None
    """The roller leads these teammates, who are then asked to roll against the same threats."""
    leader: CharacterId | None = None
    """The roll answers this teammate's call to follow them."""
