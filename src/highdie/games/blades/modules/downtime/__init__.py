"""The phase between scores, with its activities and projects."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="downtime",
    name=msg("Downtime").text,
    game="blades",
    about=msg("The phase between scores, with its activities and projects."),
    order=35,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
