"""The variant declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg

INVOKED_HARM = Variant(
    id="invoked-harm",
    name=msg("Deep Cuts: harm").text,
    game="blades",
    about=msg("Wounds cost no dice. They and traumas are invoked, for xp. Some of its house rules are unverified."),
    needs=("harm",),
    campaign="highdie.games.deep_cuts.invoked_harm.simulation:CAMPAIGN",
    folder=Path(__file__).parent,
    rules=("highdie.games.deep_cuts.invoked_harm",),
    views=("highdie.games.deep_cuts.invoked_harm.views",),
)
