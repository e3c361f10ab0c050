"""A Blades table."""

from enum import StrEnum

from highdie.engine.schema import Id, Shown
from highdie.engine.state import State
from highdie.games.blades.sheets.scoundrel import Scoundrel


class Phase(StrEnum):
    FREE_PLAY = "free_play"
    PLANNING = "planning"
    SCORE = "score"
    DOWNTIME = "downtime"


class BladesTable(State, frozen=True, kw_only=True):
    phase: Shown[Phase] = Phase.FREE_PLAY
    characters: Shown[dict[Id, Scoundrel]] = {}
