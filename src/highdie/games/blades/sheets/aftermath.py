"""The table's way from the end of one score to the start of the next."""

from typing import Annotated

from highdie.engine.handles import Handle
from highdie.engine.schema import Kept, Name, Sheet, ref
from highdie.engine.state import Prompt

StageId = Annotated[str, ref("steps", "step")]


class CoreAftermath(Sheet, frozen=True, kw_only=True):
    step: Kept[StageId] = "payoff"
    score: Kept[Name] = ""
    """The past score that a payoff is written under."""
    prompts: Kept[dict[str, Prompt]] = {}


AFTERMATH = Handle("aftermath", CoreAftermath)
