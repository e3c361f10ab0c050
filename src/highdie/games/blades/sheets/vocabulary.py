"""Words that the core's sheets and parameters can hold, with no rule behind them until a module answers."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.schema import ref

FactionId = Annotated[str, ref("factions", "faction")]
NUMERALS = ("0", "I", "II", "III", "IV", "V", "VI")


class Hold(StrEnum):
    WEAK = "weak"
    STRONG = "strong"


CohortId = Annotated[str, ref("crew.cohorts", "cohort")]


def numeral(tier: int) -> str:
    """Writes a tier as the book does. One that a house rule allows beyond those is in digits."""
    return NUMERALS[tier] if 0 <= tier < len(NUMERALS) else str(tier)
