"""Heat, the wanted level and entanglements."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="heat",
    name=msg("Heat").text,
    game="blades",
    about=msg("Heat, the wanted level and entanglements."),
    needs=("crew",),
    order=55,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
