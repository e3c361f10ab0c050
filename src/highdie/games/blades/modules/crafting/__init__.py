"""Inventing, making and modifying things."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="crafting",
    name=msg("Crafting").text,
    game="blades",
    about=msg("Inventing, making and modifying things."),
    needs=("downtime",),
    order=45,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
