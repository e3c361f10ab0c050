"""What Blades in the Dark declares to the engine."""

from pathlib import Path

from highdie.engine.game import Game
from highdie.games.blades import moves, sheets
from highdie.games.blades.content import Content
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import BladesTable

BLADES = Game(
    id="blades",
    name="Blades in the Dark",
    folder=Path(__file__).parent,
    rules=(sheets, moves),
    state=BladesTable,
    content=Content,
    play=Play,
)
