"""The claims and turf that the crew seizes, and its map of them."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="claims",
    name=msg("Claims").text,
    game="blades",
    about=msg("The claims and turf that the crew seizes, and its map of them."),
    needs=("crew",),
    order=60,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
