"""Special armor comes back as downtime begins."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.blades.modules.load.armor import restore_special_armor

RESTORED_IN_DOWNTIME = after(begin_downtime)(restore_special_armor)
