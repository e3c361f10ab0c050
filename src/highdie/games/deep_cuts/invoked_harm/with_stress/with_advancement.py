"""A table that keeps no game nights ends its sessions with a review of xp."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.advancement.review import begin_xp_review
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.invoked_harm.with_stress.traumas import new_session


@after(begin_xp_review)
def _session_over(play: Play, characters: tuple[str, ...] | None = None) -> None:
    new_session(play)
