"""A score that is over, for the journal."""

from highdie.engine.handles import Handle
from highdie.engine.schema import Count, Name, Sheet, Shown, Text
from highdie.engine.words import Message
from highdie.games.blades.content.scoundrel import PlanId


class CorePastScore(Sheet, frozen=True, kw_only=True):
    number: Shown[Count] = 0
    """Its place in the campaign, from 1."""
    name: Shown[Name] = ""
    plan: Shown[PlanId | None] = None
    detail: Shown[Name] = ""
    target: Shown[Name] = ""
    fallout: Shown[tuple[Message, ...]] = ()
    notes: Shown[Text] = ""
    earlier: Shown[bool] = False
    """Whether it was played before the campaign came to this table, so that nobody knows how the tracks stood."""


PAST_SCORE = Handle("scores.*", CorePastScore)
