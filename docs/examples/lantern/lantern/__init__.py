from pathlib import Path

from highdie.engine.game import Game
from lantern import rules

LANTERN = Game(
    id="lantern",
    name="Lantern",
    gm="Keeper",
    folder=Path(__file__).parent,
    rules=[rules],
    state=rules.Cave,
    content=rules.Content,
    play=rules.Play,
)
