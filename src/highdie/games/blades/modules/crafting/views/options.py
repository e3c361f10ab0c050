"""Offers crafting and creations under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option, by
from highdie.engine.words import msg
from highdie.games.blades.modules.crafting.devices import CRAFTING_SHEET
from highdie.games.blades.modules.downtime.views.options import activity
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import PLANS, options


@options("crafting", 70)
def crafting_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    yield activity(play, id, msg("Craft"), "craft", "craft", {"text": "…"})
    for key, made in CRAFTING_SHEET(play, id).creations.items():
        if made.finished:
            yield Option(PLANS, msg("Use {name}", name=made.name), "craft", by(id, "use_creation", creation=key))
