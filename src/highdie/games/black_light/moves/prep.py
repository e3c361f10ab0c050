"""Names what the Handler prepares, and supplies Bonds and names to their ideas."""

from collections.abc import Callable

from highdie.engine.hooks import Wrap
from highdie.engine.ideas import Found, Ingredient, in_the_scene
from highdie.engine.prep import PrepWording
from highdie.engine.words import Term, msg
from highdie.games.black_light.play import Play

INCURSIONS = PrepWording(
    one=msg("Incursion"),
    new=msg("New incursion"),
    starting=msg("Starting an incursion brings its clocks into play, and putting it away archives them."),
)


def _in_the_field(_inner: Callable[..., list[str]], play: Play) -> list[str]:
    return [id for id, agent in play.state.characters.items() if agent.in_the_field and not agent.creating]


def _bond(play: Play, character: str | None) -> list[Found]:
    bond = character and play.agent(character).bond
    return [Found(msg("{name}'s Bond", name=play.who(character)), Term("bonds", bond))] if character and bond else []


IN_THE_FIELD = Wrap(in_the_scene, _in_the_field)
BOND = Ingredient("bond", _bond)
GIVEN = Ingredient("given", lambda play, _: [Found(Term("given_names", id)) for id in play.content.given_names], False)
FAMILY = Ingredient("family", lambda play, _: [Found(Term("surnames", id)) for id in play.content.surnames], False)
