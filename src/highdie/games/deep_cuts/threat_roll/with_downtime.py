"""Edge is lost as downtime begins."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.deep_cuts.threat_roll.edge import lose_edge

LOST_IN_DOWNTIME = after(begin_downtime)(lose_edge)
