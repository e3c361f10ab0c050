"""Doing time to lower the wanted level, and what can be won inside."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="prison",
    name=msg("Prison").text,
    game="blades",
    about=msg("Doing time to lower the wanted level, and what can be won inside."),
    needs=("heat",),
    order=70,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
