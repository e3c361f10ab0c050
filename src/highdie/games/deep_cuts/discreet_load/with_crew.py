"""Rigging hides one heavy item, and what a scoundrel's own ability carries for nothing is not heavy."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.games.blades.bonuses import bonuses_for, crew_sources
from highdie.games.blades.modules.crew.with_load import TO_FREE_ITEMS, TO_FREE_LOAD, rigged_as
from highdie.games.blades.modules.load.items import Item
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.discreet_load.carrying import heavy_items_hidden, is_heavy


@wraps(heavy_items_hidden)
def _rigged(inner: Callable[..., int], play: Play, character: str) -> int:
    """Hides one heavy item if the crew has any rigging, whichever kinds of item it carries."""
    targets = (each.to for source in crew_sources(play) for each in source.modifiers)
    return inner(play, character) + any(each in (TO_FREE_LOAD.id, TO_FREE_ITEMS.id) for each in targets)


@wraps(is_heavy)
def _built_in(inner: Callable[..., bool], play: Play, character: str, item: Item) -> bool:
    rigging = {source.term for source in crew_sources(play)}
    freeing = bonuses_for(play, character, {"item_kind": rigged_as(item)}).applying(TO_FREE_LOAD.id)
    free = sum(each.amount for source, each in freeing if source not in rigging and "item_kind" in each.when)
    return inner(play, character, item) and item.load > free
