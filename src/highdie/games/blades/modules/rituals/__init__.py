"""Learning and performing rituals."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="rituals",
    name=msg("Rituals").text,
    game="blades",
    about=msg("Learning and performing rituals."),
    needs=("downtime",),
    order=50,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
