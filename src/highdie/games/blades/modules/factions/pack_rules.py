"""Lets a pack's own rules name a faction's tier and status."""

from highdie.engine.handles import AddedFields
from highdie.engine.mechanics.names import NamedValue, SheetKind
from highdie.engine.mechanics.sheets import Marks
from highdie.engine.words import msg
from highdie.games.blades.modules.factions.factions import FACTION_TIER, fighting_tier
from highdie.games.blades.modules.factions.status import STATUS, move_status

FACTION_KIND = SheetKind("faction", msg("Faction"), "factions", many=True)
FACTION_MARKS = AddedFields("factions.*", Marks)
FACTION_TIER_VALUE = NamedValue("faction.tier", msg("tier"), FACTION_TIER, read=fighting_tier)
STATUS_VALUE = NamedValue("faction.status", msg("status"), STATUS, add=move_status)
