"""What a modifier can change, and the kinds of roll that it can ask for. Each is declared beside its rule."""

from highdie.engine.mechanics.names import RollKind
from highdie.engine.mechanics.targets import COSTS, ON_A_ROLL, ON_THE_SHEET, ROLL_CONDITION, Target, WordedCondition
from highdie.engine.words import msg

__all__ = [
    "COSTS",
    "FOR_THE_CREW",
    "ON_A_ROLL",
    "ON_THE_SHEET",
    "ROLL_CONDITION",
    "RollKind",
    "Target",
    "WordedCondition",
]

FOR_THE_CREW = msg("For the crew")
