"""This package holds the moves that every game has."""

from highdie.engine.common import batch, clocks, corrections, importing, notes, own_packs, seating, undo

_MODULES = (clocks, notes, seating, corrections, own_packs, importing, undo, batch)
DECLARED = [each for module in _MODULES for each in vars(module).values()]
