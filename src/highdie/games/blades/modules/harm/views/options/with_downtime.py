"""Offers recovery under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.views.options import activity
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import options


@options("recovery", 52)
def recovery_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if HARM_SHEET(play, id).harm:
        yield activity(play, id, msg("Recover"), "recover", "recover", {"healer_quality": 1})
