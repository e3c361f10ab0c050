"""The variant declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg

DISCREET_LOAD = Variant(
    id="discreet-load",
    name=msg("Deep Cuts: load").text,
    game="blades",
    about=msg(
        "Go discreet or conspicuous, and count coin and loot as load. What makes an item heavy is unverified, "
        "and is a house rule."
    ),
    needs=("load",),
    folder=Path(__file__).parent,
    rules=("highdie.games.deep_cuts.discreet_load",),
    views=("highdie.games.deep_cuts.discreet_load.views",),
)
