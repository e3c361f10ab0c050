"""Words that the core's sheets and parameters can hold, with no rule behind them until a module answers."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.schema import ref

FactionId = Annotated[str, ref("factions", "faction")]


class Hold(StrEnum):
    WEAK = "weak"
    STRONG = "strong"


CohortId = Annotated[str, ref("crew.cohorts", "cohort")]
