"""The moves that every game has."""

from highdie.engine.common import batch, clocks, corrections, notes, seating, undo

DECLARED = [each for module in (clocks, notes, seating, corrections, undo, batch) for each in vars(module).values()]
