"""A prisoner has only what is smuggled in, whatever they set out with."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.games.blades.modules.prison.incarceration import PRISON_SHEET
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.discreet_load.carrying import is_at_large


@wraps(is_at_large)
def _inside(inner: Callable[..., bool], play: Play, character: str) -> bool:
    return inner(play, character) and not PRISON_SHEET(play, character).in_prison
