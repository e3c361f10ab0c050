"""What Blades in the Dark declares to the engine."""

from pathlib import Path

from highdie.engine.game import LazySequence
from highdie.games.blades import bonuses, choices, moves, offers, targets
from highdie.games.blades import recap as recaps
from highdie.games.blades.content.scoundrel import Content
from highdie.games.blades.released import ReleasedGame, ReleasedPlay
from highdie.games.blades.sheets.table import CoreBladesTable
from highdie.moved.template_helpers import released_helpers

BLADES = ReleasedGame(
    id="blades",
    name="Blades in the Dark",
    folder=Path(__file__).parent,
    rules=(
        "highdie.engine.mechanics",
        "highdie.engine.editor",
        "highdie.engine.prep",
        "highdie.engine.ideas",
        targets,
        bonuses,
        choices,
        moves,
        offers,
        recaps,
        "highdie.games.blades.questions.pools",
    ),
    views=("highdie.engine.editor.views", "highdie.games.blades.views"),
    state=CoreBladesTable,
    content=Content,
    play=ReleasedPlay,
    campaign="highdie.games.blades.simulation.campaign:CAMPAIGN",
    questions=LazySequence(
        "highdie.games.blades.questions.comparisons:QUESTIONS", "highdie.games.blades.questions.forecasts:QUESTIONS"
    ),
    modules="highdie.games.blades.modules",
    helpers=released_helpers("blades"),
)
