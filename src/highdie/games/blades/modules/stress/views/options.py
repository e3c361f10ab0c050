"""Offers feats and resistance under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option, by
from highdie.engine.words import msg
from highdie.games.blades.modules.stress.pushing import feat_offers
from highdie.games.blades.modules.stress.stress import STRESS_NUMBERS
from highdie.games.blades.modules.stress.views.rolls import best_attribute
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.offers import cost_of_push
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import RISKS, TROUBLE, options


@options("stress", 15)
def stress_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    for each in feat_offers(play, id):
        title, text = msg("{ability}, with no roll", ability=each.source), play.words("abilities", each.id, "text")
        yield Option(RISKS, title, text, by(id, "push_feat", ability=each.id), cost_of_push(play, id))
    named = next((each.attribute for each in play.waiting(id, Consequence).values()), None)
    price = msg("{stress} stress, minus your highest die", stress=STRESS_NUMBERS(play).resistance_stress)
    yield Option(
        TROUBLE, msg("Resist"), "resistance", by(id, "resist", attribute=named or best_attribute(play, id)), price
    )
