"""Forecasts over many turns: exact while the states are few enough, and simulated beyond that."""

from highdie.engine.ledger import Ledger
from highdie.engine.questions import Course
from highdie.lab.forecasts.chain import explore
from highdie.lab.forecasts.outlook import Bounds, ExactOutlook, Outlook
from highdie.lab.forecasts.sampling import sample

__all__ = ["Bounds", "Outlook", "foresee"]


def foresee(ledger: Ledger, course: Course, bounds: Bounds) -> Outlook:
    """Plays a course from the ledger's state, which is left as it is."""
    chain = explore(ledger, course, bounds.states)
    return ExactOutlook(course, chain, bounds.horizon) if chain else sample(ledger, course, bounds)
