"""The score in hand."""

from highdie.engine.handles import Handle
from highdie.engine.levels import Band, Position
from highdie.engine.schema import Kept, Name, Sheet, Shown
from highdie.engine.state import Prompt
from highdie.games.blades.content.scoundrel import PlanId


class Score(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    target: Shown[Name] = ""
    plan: Shown[PlanId | None] = None
    detail: Shown[Name] = ""
    operation: Shown[Name] = ""
    engagement: Shown[Band | None] = None
    position: Shown[Position | None] = None
    """Where the engagement roll left the crew."""
    ended: Shown[bool] = False
    """An ended score stays to be read until the next one is planned."""
    prompts: Kept[dict[str, Prompt]] = {}


SCORE = Handle("score", Score)
