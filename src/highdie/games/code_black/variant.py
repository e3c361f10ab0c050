"""Code Black declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import LazySequence, Variant
from highdie.engine.words import msg
from highdie.games.code_black import moves, sheets, tracking
from highdie.games.code_black.sheets import VARIANT
from highdie.moved.template_helpers import released_helpers

CODE_BLACK = Variant(
    id=VARIANT,
    name="Code Black",
    game="blades",
    about=msg("For stealth plans. The crew shares one alert level, and whoever slips is Noticed."),
    campaign="highdie.games.code_black.simulation:CAMPAIGN",
    folder=Path(__file__).parent,
    rules=(sheets, tracking, moves),
    views=("highdie.games.code_black.views",),
    questions=LazySequence("highdie.games.code_black.questions:QUESTIONS"),
    helpers=released_helpers(VARIANT),
)
