"""This module holds a report's estimates as people read them."""

from highdie.lab.simulation.intervals import Estimate
from highdie.lab.simulation.report import Difference


def as_number(estimate: Estimate, share: bool = False) -> str:
    return _with_interval(estimate, ".0%" if share else ".2f")


def as_round(estimate: Estimate, last: int) -> str:
    value, low, high = (f">{last}" if each is None else str(each) for each in estimate)
    return value if estimate.low is None else f"{value} ({low} … {high})"


def as_change(difference: Difference) -> str:
    return _with_interval(difference.change, "+z.0%" if difference.share else "+z.2f")


def _with_interval(estimate: Estimate, style: str) -> str:
    value, low, high = estimate
    return f"{value:{style}}" if low is None else f"{value:{style}} ({low:{style}} … {high:{style}})"
