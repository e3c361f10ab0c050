"""Lists the formats of Blades in the Dark. Each reads and writes the parts of those modules that are installed."""

from highdie.exchange.blades.foundry import FOUNDRY
from highdie.exchange.blades.in_the_sheets import IN_THE_SHEETS
from highdie.exchange.blades.ocf import OCF
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.formats import Format

FORMATS: tuple[Format, ...] = (OCF, FOUNDRY, IN_THE_SHEETS)

if "factions" in INSTALLED:
    from highdie.exchange.blades.faction_table import FACTION_TABLE

    FORMATS += (FACTION_TABLE,)
