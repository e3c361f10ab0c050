"""Indulging a vice to clear stress, and going too far."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="vice",
    name=msg("Vice").text,
    game="blades",
    about=msg("Indulging a vice to clear stress, and going too far."),
    needs=("downtime", "stress"),
    order=40,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
