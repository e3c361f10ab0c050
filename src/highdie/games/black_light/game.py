"""What Black Light declares to the engine."""

from pathlib import Path

from highdie.engine.game import Game
from highdie.games.black_light import moves
from highdie.games.black_light.content import Content
from highdie.games.black_light.moves.bag import item_term
from highdie.games.black_light.offers import action_offers, push_offers
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import BlackLightTable

BLACK_LIGHT = Game(
    id="black-light",
    name="Black Light",
    folder=Path(__file__).parent,
    rules=(moves,),
    state=BlackLightTable,
    content=Content,
    play=Play,
    gm="Handler",
    helpers={"action_offers": action_offers, "push_offers": push_offers, "item_term": item_term},
)
