"""The moves that every game has."""

from highdie.engine.common import (
    batch,
    clocks,
    corrections,
    guide,
    handouts,
    importing,
    notes,
    own_packs,
    private_notes,
    safety,
    seating,
    undo,
)

_MODULES = (
    clocks,
    notes,
    private_notes,
    handouts,
    safety,
    seating,
    corrections,
    own_packs,
    importing,
    undo,
    batch,
    guide,
)
DECLARED = [each for module in _MODULES for each in vars(module).values()]
