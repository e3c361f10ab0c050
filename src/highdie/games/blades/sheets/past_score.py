"""A score that is over, for the journal."""

from highdie.engine.schema import Count, Id, Name, Record, Sheet, Shown, Text
from highdie.engine.words import Message
from highdie.games.blades.content import PlanId


class Takings(Record, frozen=True, kw_only=True):
    rep: int = 0
    coin: int = 0
    heat: int = 0


class PastScore(Sheet, frozen=True, kw_only=True):
    number: Shown[Count] = 0
    """Its place in the campaign, from 1."""
    name: Shown[Name] = ""
    plan: Shown[PlanId | None] = None
    detail: Shown[Name] = ""
    target: Shown[Name] = ""
    payoff: Shown[Takings | None] = None
    fallout: Shown[tuple[Message, ...]] = ()
    notes: Shown[Text] = ""
    heat: Shown[Count] = 0
    wanted: Shown[Count] = 0
    rep: Shown[Count] = 0
    """The crew's tracks once it was paid off."""
    stress: Shown[dict[Id, Count]] = {}
    """By scoundrel, as it ended."""
