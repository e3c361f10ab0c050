"""Stress, pushing yourself, the price of an assist, resistance, flashbacks and trauma."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="stress",
    name=msg("Stress").text,
    game="blades",
    about=msg("Stress, pushing yourself, the price of an assist, resistance, flashbacks and trauma."),
    order=5,
    folder=Path(__file__).parent,
    rules=[__name__, "highdie.engine.trauma"],
)
