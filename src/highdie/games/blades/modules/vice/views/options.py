"""Offers indulging and coming back under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import RIGHT_NOW, Option, by
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.views.options import activity
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import options


@options("vice", 51)
def vice_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    text = msg("When the weeks have passed, with all harm healed")
    yield Option(RIGHT_NOW, msg("Come back"), text, by(id, "come_back"), start="once", rare=True)
    yield activity(play, id, msg("Indulge vice"), "vice", "indulge_vice", {"purveyor": "…"})
