"""Words a report's estimates and verdicts for people to read."""

from highdie.engine.text.language import readers_language
from highdie.engine.words import Word, counted, msg
from highdie.lab.simulation.intervals import Estimate
from highdie.lab.simulation.report import FEWEST_TO_JUDGE, Difference, Findings, Report, Verdict

MOST_LEADING, MOST_UNUSED = 3, 8
_MOST_PLACES = 6


def as_number(estimate: Estimate, share: bool = False) -> str:
    return _with_interval(estimate, share)


def as_round(estimate: Estimate, last: int) -> str:
    value, low, high = (f">{last}" if each is None else str(each) for each in estimate)
    return value if estimate.low is None else f"{value} ({low} … {high})"


def as_change(difference: Difference) -> str:
    return _with_interval(difference.change, difference.share, "+")


def verdict_words(report: Report, setup: Findings, name: Word, first: Word) -> Word:
    """Says in a sentence how a setup differs from the first. `name` and `first` are what the two are called."""
    if setup.verdict is Verdict.NEVER_USED:
        return msg("{name}: never used. No run met what it changes, so the runs say nothing about it.", name=name)
    if setup.verdict is Verdict.TOO_FEW_RUNS:
        return msg("{name}: it takes at least {n} runs to tell a difference from noise.", name=name, n=FEWEST_TO_JUDGE)
    if not (leading := report.leading(setup.name)[:MOST_LEADING]):
        return msg("{name}: no measure stands out from noise, beside {first}.", name=name, first=first)
    changes = tuple(msg("{change} in “{measure}”", measure=each.label, change=_alone(each)) for each in leading)
    return msg("{name}, beside {first}: {changes}.", name=name, first=first, changes=changes)


def unused_words(setup: Findings) -> Word:
    """Names what a setup changes that no run used. It is empty if there is no such thing."""
    named, more = tuple(each.label for each in setup.never_used[:MOST_UNUSED]), len(setup.never_used) - MOST_UNUSED
    if more > 0:
        return counted("Never used: {names} and {n} other.", "Never used: {names} and {n} others.", more, names=named)
    return msg("Never used: {names}.", names=named) if named else ""


def _alone(difference: Difference) -> str:
    return _with_interval(Estimate(difference.change.value, None, None), difference.share, "+")


def _with_interval(estimate: Estimate, share: bool, sign: str = "") -> str:
    """Words an estimate with enough places for no figure to round to zero, and no share to a certainty."""
    ends, scale = ({-100, 0, 100}, 100) if share else ({0}, 1)
    figures = [round(each * scale, _MOST_PLACES) for each in estimate if each is not None]
    honest = (
        places
        for places in range(0 if share else 2, _MOST_PLACES)
        if all(each in ends or round(each, places) not in ends for each in figures)
    )
    style = f"{sign}z.{next(honest, _MOST_PLACES)}{'%' if share else 'f'}"
    value, *interval = (readers_language().figure(f"{each:{style}}") for each in estimate if each is not None)
    return f"{value} ({' … '.join(interval)})" if interval else value
