"""Stress, resistance and trauma, and the price in stress of a push, an assist and a flashback."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="stress",
    name=msg("Stress").text,
    game="blades",
    about=msg("Stress, resistance and trauma, and the price in stress of a push, an assist and a flashback."),
    order=5,
    folder=Path(__file__).parent,
    rules=[__name__, "highdie.engine.trauma"],
    views=[f"{__name__}.views"],
)
