"""The formats of Blades in the Dark."""

from highdie.exchange.blades.faction_table import FACTION_TABLE
from highdie.exchange.blades.ocf import OCF

FORMATS = (OCF, FACTION_TABLE)
