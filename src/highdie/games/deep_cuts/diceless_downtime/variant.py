"""The variant declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg

DICELESS_DOWNTIME = Variant(
    id="diceless-downtime",
    name=msg("Deep Cuts: downtime").text,
    game="blades",
    about=msg("Work out the payoff and activities without dice. Some of its house rules are unverified."),
    needs=("crew", "downtime", "heat"),
    without=("entanglement", "reduce_heat"),
    campaign="highdie.games.deep_cuts.diceless_downtime.simulation:CAMPAIGN",
    folder=Path(__file__).parent,
    rules=("highdie.games.deep_cuts.diceless_downtime",),
    views=("highdie.games.deep_cuts.diceless_downtime.views",),
)
