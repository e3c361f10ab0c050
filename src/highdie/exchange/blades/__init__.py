"""The formats of Blades in the Dark."""

from highdie.exchange.blades.faction_table import FACTION_TABLE
from highdie.exchange.blades.foundry import FOUNDRY
from highdie.exchange.blades.in_the_sheets import IN_THE_SHEETS
from highdie.exchange.blades.ocf import OCF

FORMATS = (OCF, FOUNDRY, IN_THE_SHEETS, FACTION_TABLE)
