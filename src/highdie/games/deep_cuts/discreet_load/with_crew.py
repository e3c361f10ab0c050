"""Rigging hides one heavy item."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.games.blades.modules.crew.with_load import has_rigging
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.discreet_load.carrying import heavy_items_hidden


@wraps(heavy_items_hidden)
def _rigged(inner: Callable[..., int], play: Play, character: str) -> int:
    return inner(play, character) + has_rigging(play)
