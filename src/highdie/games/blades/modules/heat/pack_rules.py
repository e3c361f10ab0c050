"""What a pack's own rules can name of heat."""

from highdie.engine.mechanics.names import NamedValue
from highdie.engine.words import msg
from highdie.games.blades.modules.heat.heat import HEAT, WANTED, add_heat

HEAT_VALUE = NamedValue("crew.heat", msg("heat"), HEAT, add=add_heat)
WANTED_VALUE = NamedValue("crew.wanted", msg("wanted level"), WANTED)
