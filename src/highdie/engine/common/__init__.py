"""The moves that every game has."""

from highdie.engine.common import batch, clocks, corrections, notes, own_packs, seating, undo

_MODULES = (clocks, notes, seating, corrections, own_packs, undo, batch)
DECLARED = [each for module in _MODULES for each in vars(module).values()]
