"""Words the harm that a beating does."""

from highdie.engine.hooks import view_model
from highdie.engine.words import msg
from highdie.games.blades.modules.prison.views.aftermath import Beating
from highdie.games.blades.modules.prison.with_harm import BEATING_NUMBERS
from highdie.games.blades.play import Play


@view_model("forms/incarceration.html")
def beating(play: Play) -> Beating:
    return Beating(msg("level {level} harm for certain, and no roll", level=BEATING_NUMBERS(play).beating_harm))
