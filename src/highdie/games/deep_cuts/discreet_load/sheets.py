"""Declares what the variant adds to a sheet and to the packs."""

from highdie.engine.handles import AddedEntryFields, AddedFields, AddedNumbers
from highdie.engine.schema import Count, Level, Record, Sheet, Shown


class Burden(Sheet, frozen=True, kw_only=True):
    loot: Shown[Count] = 0
    """The load of what was picked up on this score."""
    coin_left: Shown[Count] = 0
    """So much of the scoundrel's coin is not on them."""


class BurdenNumbers(Record, frozen=True, kw_only=True):
    heavy_item_load: Level = 2
    coin_load: Count = 1


class Discretion(Record, frozen=True, kw_only=True):
    no_heavy_items: bool = False


BURDEN = AddedFields("characters.*", Burden)
NUMBERS = AddedNumbers(BurdenNumbers)
DISCRETION = AddedEntryFields("loads", Discretion)
