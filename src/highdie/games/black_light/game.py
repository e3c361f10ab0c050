"""Black Light declares itself to the engine."""

from pathlib import Path

from highdie.engine import harm, ideas, notebook, prep, trauma
from highdie.engine.game import Game, LazySequence
from highdie.engine.words import msg
from highdie.games.black_light.content import Content
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import BlackLightTable
from highdie.moved.template_helpers import released_helpers

BLACK_LIGHT = Game(
    id="black-light",
    name="Black Light",
    folder=Path(__file__).parent,
    rules=(
        "highdie.engine.mechanics",
        "highdie.engine.editor",
        harm,
        trauma,
        notebook,
        prep,
        ideas,
        "highdie.games.black_light.moves",
        "highdie.games.black_light.pool_odds",
    ),
    views=("highdie.engine.editor.views", "highdie.games.black_light.views"),
    state=BlackLightTable,
    content=Content,
    play=Play,
    campaign="highdie.games.black_light.simulation.campaign:CAMPAIGN",
    questions=LazySequence("highdie.games.black_light.questions:QUESTIONS"),
    gm=msg("Handler").text,
    helpers=released_helpers("black-light"),
)
