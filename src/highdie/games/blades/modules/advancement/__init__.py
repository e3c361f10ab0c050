"""Xp and advances."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="advancement",
    name=msg("Advancement").text,
    game="blades",
    about=msg("Xp and advances."),
    order=20,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
