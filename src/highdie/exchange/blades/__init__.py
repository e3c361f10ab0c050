"""The formats of Blades in the Dark."""

from highdie.exchange.blades.faction_table import FACTION_TABLE

FORMATS = (FACTION_TABLE,)
