"""Load, items and armor."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="load",
    name=msg("Load").text,
    game="blades",
    about=msg("Load, items and armor."),
    order=15,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
