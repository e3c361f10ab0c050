"""The variant declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg

XP_CLOCKS = Variant(
    id="xp-clocks",
    name=msg("Deep Cuts: advancement").text,
    game="blades",
    about=msg("Keep all xp in one store of clocks, and spend full ones. Some of its house rules are unverified."),
    needs=("advancement",),
    campaign="highdie.games.deep_cuts.xp_clocks.simulation:CAMPAIGN",
    folder=Path(__file__).parent,
    rules=("highdie.games.deep_cuts.xp_clocks",),
    views=("highdie.games.deep_cuts.xp_clocks.views",),
)
