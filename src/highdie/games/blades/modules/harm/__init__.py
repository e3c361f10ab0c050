"""Wounds, their penalties and healing."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="harm",
    name=msg("Harm").text,
    game="blades",
    about=msg("Wounds, their penalties and healing."),
    order=10,
    folder=Path(__file__).parent,
    rules=[__name__, "highdie.engine.harm"],
    views=[f"{__name__}.views"],
)
