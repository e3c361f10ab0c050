"""Offers the crew's dot and its development under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, RIGHT_NOW, Option
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.members import dots_owed
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import MEANS, options


@options("crew", 55)
def crew_options(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    if dots_owed(play, id):
        title = msg("Take the crew's action dot")
        yield Option(RIGHT_NOW, title, "crew-abilities", {}, FREE, dialog="crew_dot", args={"id": id})
    price = msg("all its rep, and coin") if viewer.sheet("crew")["hold"] == "strong" else msg("all its rep")
    yield Option(MEANS, msg("Develop the crew"), "develop", {"move": "develop"}, price, rare=True)
