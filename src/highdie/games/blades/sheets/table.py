"""A Blades table."""

from enum import StrEnum

from highdie.engine.handles import Handle
from highdie.engine.schema import Count, Id, Name, Shown
from highdie.engine.state import Clock, State
from highdie.games.blades.sheets.aftermath import CoreAftermath
from highdie.games.blades.sheets.night import Night
from highdie.games.blades.sheets.notebook import Subject
from highdie.games.blades.sheets.past_score import CorePastScore
from highdie.games.blades.sheets.score import Score
from highdie.games.blades.sheets.scoundrel import CoreScoundrel
from highdie.games.blades.sheets.vocabulary import FactionId


class BladesClock(Clock, frozen=True, kw_only=True):
    faction: Shown[FactionId | None] = None
    """Whose goal it is."""


class Phase(StrEnum):
    FREE_PLAY = "free_play"
    PLANNING = "planning"
    SCORE = "score"
    DOWNTIME = "downtime"


class Source(StrEnum):
    """Where a running campaign has been kept until now."""

    PAPER = "paper"
    FOUNDRY = "foundry"
    FILE = "file"


class CoreBladesTable(State, frozen=True, kw_only=True):
    solo: Shown[bool] = False
    """One player keeps a sheet here, and their game has its GM elsewhere or not at all."""
    phase: Shown[Phase] = Phase.FREE_PLAY
    score: Shown[Score] = Score()
    aftermath: Shown[CoreAftermath] = CoreAftermath()
    scores: Shown[dict[Id, CorePastScore]] = {}
    heritages: Shown[tuple[Name, ...]] = ()
    """The table's own list. While it is empty, the packs' suggestions stand in."""
    characters: Shown[dict[Id, CoreScoundrel]] = {}
    clocks: Shown[dict[Id, BladesClock]] = {}  # type: ignore[assignment]
    notebook: Shown[dict[Id, Subject]] = {}
    nights: Shown[dict[Id, Night]] = {}
    earlier_nights: Shown[Count] = 0
    """How many were played before the campaign came to this table."""
    moving_from: Shown[Source | None] = None
    """Where the group played before. It is set only while they are moving in."""


BLADES_TABLE = Handle("", CoreBladesTable)
BLADES_CLOCK = Handle("clocks.*", BladesClock)
