"""The gangs and experts who work for the crew."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="cohorts",
    name=msg("Cohorts").text,
    game="blades",
    about=msg("The gangs and experts who work for the crew."),
    needs=("crew",),
    order=65,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
