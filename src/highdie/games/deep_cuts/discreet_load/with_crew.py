"""Rigging hides one heavy item."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.games.blades.bonuses import crew_sources
from highdie.games.blades.modules.crew.with_load import TO_FREE_ITEMS, TO_FREE_LOAD
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.discreet_load.carrying import heavy_items_hidden


@wraps(heavy_items_hidden)
def _rigged(inner: Callable[..., int], play: Play, character: str) -> int:
    """Any rigging will do, whichever kinds of item it carries."""
    targets = (each.to for source in crew_sources(play) for each in source.modifiers)
    return inner(play, character) + any(each in (TO_FREE_LOAD.id, TO_FREE_ITEMS.id) for each in targets)
