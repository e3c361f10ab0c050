"""The crew, with its coin, rep, tier and upgrades, and the payoff."""

from pathlib import Path

from highdie.engine.game import Module
from highdie.engine.words import msg

MODULE = Module(
    id="crew",
    name=msg("Crew").text,
    game="blades",
    about=msg("The crew, with its coin, rep, tier and upgrades, and the payoff."),
    order=30,
    folder=Path(__file__).parent,
    rules=[__name__],
    views=[f"{__name__}.views"],
)
