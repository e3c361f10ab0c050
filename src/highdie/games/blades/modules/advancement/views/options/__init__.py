"""Offers the review of xp under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option, by
from highdie.engine.words import msg
from highdie.games.blades.modules.advancement.views.sheet import blank_marks
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import MEANS, options


@options("advancement")
def xp_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    review = by(id, "review_xp", marks=blank_marks(play, id))
    yield Option(MEANS, msg("Review your xp"), "xp", review, msg("at the end of the night"))
