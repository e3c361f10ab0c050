"""What Black Light declares to the engine."""

from pathlib import Path

from highdie.engine import harm, trauma
from highdie.engine.game import Game
from highdie.engine.words import msg
from highdie.games.black_light import moves
from highdie.games.black_light.content import Content
from highdie.games.black_light.moves.bag import item_term
from highdie.games.black_light.moves.creation import found_in_play
from highdie.games.black_light.moves.harm import harm_relief
from highdie.games.black_light.moves.open_rolls import throws_for
from highdie.games.black_light.moves.recruiting import ready_made_taken
from highdie.games.black_light.offers import action_offers, departed, in_the_field, push_offers
from highdie.games.black_light.play import Play
from highdie.games.black_light.questions import QUESTIONS
from highdie.games.black_light.sheets import BlackLightTable
from highdie.games.black_light.talents import FACTS

HELPERS = (
    action_offers,
    push_offers,
    in_the_field,
    departed,
    harm_relief,
    item_term,
    found_in_play,
    ready_made_taken,
    throws_for,
)

BLACK_LIGHT = Game(
    id="black-light",
    name="Black Light",
    folder=Path(__file__).parent,
    rules=(harm, trauma, moves, "highdie.games.black_light.pool_odds"),
    state=BlackLightTable,
    content=Content,
    play=Play,
    facts=FACTS,
    campaign="highdie.games.black_light.simulation.campaign:CAMPAIGN",
    questions=QUESTIONS,
    gm=msg("Handler").text,
    helpers={each.__name__: each for each in HELPERS},
)
