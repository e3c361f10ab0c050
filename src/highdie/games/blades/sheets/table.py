"""A Blades table."""

from enum import StrEnum

from highdie.engine.schema import Id, Name, Shown
from highdie.engine.state import State
from highdie.games.blades.sheets.aftermath import Aftermath
from highdie.games.blades.sheets.crew import Crew
from highdie.games.blades.sheets.faction import BladesClock, Faction
from highdie.games.blades.sheets.night import Night
from highdie.games.blades.sheets.notebook import Subject
from highdie.games.blades.sheets.past_score import PastScore
from highdie.games.blades.sheets.score import Score
from highdie.games.blades.sheets.scoundrel import Scoundrel


class Phase(StrEnum):
    FREE_PLAY = "free_play"
    PLANNING = "planning"
    SCORE = "score"
    DOWNTIME = "downtime"


class BladesTable(State, frozen=True, kw_only=True):
    solo: Shown[bool] = False
    """One player keeps a sheet here, and their game has its GM elsewhere or not at all."""
    phase: Shown[Phase] = Phase.FREE_PLAY
    score: Shown[Score] = Score()
    aftermath: Shown[Aftermath] = Aftermath()
    scores: Shown[dict[Id, PastScore]] = {}
    heritages: Shown[tuple[Name, ...]] = ()
    """The table's own list. While it is empty, the packs' suggestions stand in."""
    characters: Shown[dict[Id, Scoundrel]] = {}
    crew: Shown[Crew] = Crew()
    factions: Shown[dict[Id, Faction]] = {}
    clocks: Shown[dict[Id, BladesClock]] = {}  # type: ignore[assignment]
    notebook: Shown[dict[Id, Subject]] = {}
    nights: Shown[dict[Id, Night]] = {}
