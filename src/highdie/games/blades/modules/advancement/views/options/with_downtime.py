"""Offers training under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option
from highdie.engine.words import msg
from highdie.games.blades.modules.advancement.xp import xp_tracks
from highdie.games.blades.modules.downtime.sheet import DOWNTIME
from highdie.games.blades.modules.downtime.views.options import activity
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import options


@options("training", 54)
def training_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    track = min(xp_tracks(play), key=lambda each: each in DOWNTIME(play, id).trained)
    yield activity(play, id, msg("Train"), "train", "train", {"track": track})
