"""The crew's tier can be the pool of a threat roll."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.standing import own_tier
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.threat_roll.rolling import other_ratings
from highdie.games.deep_cuts.threat_roll.sheets import Rating


@wraps(other_ratings)
def _tier(inner: Callable[..., dict[Rating, Line]], play: Play, character: str, action: str) -> dict[Rating, Line]:
    return inner(play, character, action) | {Rating.TIER: line(msg("Tier"), own_tier(play, character))}
