"""The table's way from the end of one score to the start of the next."""

from enum import StrEnum

from highdie.engine.modifiers import Line
from highdie.engine.schema import Count, Id, Kept, Name, Sheet
from highdie.engine.state import ClockId, Prompt
from highdie.games.blades.sheets.faction import FactionId


class Stage(StrEnum):
    PAYOFF = "payoff"
    LOOT = "loot"
    ENTANGLEMENT = "entanglement"
    INCARCERATION = "incarceration"
    DOWNTIME = "downtime"
    CREW = "crew"


class Aftermath(Sheet, frozen=True, kw_only=True):
    step: Kept[Stage] = Stage.PAYOFF
    score: Kept[Name] = ""
    """The past score that a payoff is written under."""
    payoff: Kept[dict[Id, tuple[Line, ...]]] = {}
    """The breakdowns of its latest payoff."""
    troubled: Kept[bool] = False
    """An entanglement has been rolled or brought since the score."""
    boss: Kept[FactionId | None] = None
    patience: Kept[ClockId | None] = None
    incomes: Kept[tuple[Name, ...]] = ()
    """The claims that have paid in this downtime."""
    heat_to_shed: Kept[Count] = 0
    """What the crew's abilities found no heat for as this downtime began."""
    cohort_activities: Kept[Count] = 0
    grounds_activities: Kept[Count] = 0
    prompts: Kept[dict[str, Prompt]] = {}
