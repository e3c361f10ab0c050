"""Factions, their goals, the crew's status with them, and war."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="factions",
    name=msg("Factions").text,
    game="blades",
    about=msg("Factions, their goals, the crew's status with them, and war."),
    order=25,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
