"""How the simulator plays Blades: a round is a score with its payoff and downtime.

Its files import from a module only if that is installed, and use what they import only while it is on.
"""

from highdie.games.blades.game import BLADES

INSTALLED = {each.id for each in BLADES.own_modules}
