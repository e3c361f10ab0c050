"""Declares what is stored on a faction's sheet."""

from highdie.engine.handles import AddedSheet
from highdie.engine.schema import Name, Sheet, Shown, Text
from highdie.engine.state import Portrait
from highdie.engine.words import msg
from highdie.games.blades.recap import Tally, TurningPoints
from highdie.games.blades.sheets.vocabulary import NUMERALS as NUMERALS
from highdie.games.blades.sheets.vocabulary import Hold

WAR = -3
ALLIES = 3
TOP_TIER = len(NUMERALS) - 1


class Faction(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    tier: Shown[int] = 0
    hold: Shown[Hold] = Hold.STRONG
    status: Shown[int] = 0
    category: Shown[Name] = ""
    feuding: Shown[bool] = False
    """Whether the faction is at war with another faction."""
    notes: Shown[Text] = ""
    secret_notes: Text = ""
    portrait: Portrait = None


FACTION = AddedSheet("factions.*", Faction)
FACTION_TURNS = TurningPoints("factions", fields=("factions.*.status", "factions.*.tier", "factions.*.hold"))
STATUS_TALLY = Tally("factions.*.status", msg("status"), 60)
