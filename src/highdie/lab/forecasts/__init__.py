"""Forecasts many turns, exactly while the states are few enough, and by simulation beyond that."""

import time

from highdie.engine.errors import Refused
from highdie.engine.questions import Course, Dilemma
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.words import msg
from highdie.lab.forecasts.best_play import BestPlay
from highdie.lab.forecasts.chain import Check, explore, reach
from highdie.lab.forecasts.outlook import Bounds, ExactOutlook, Outlook
from highdie.lab.forecasts.sampling import sample
from highdie.lab.stopping import check_cancelled

__all__ = ["BestPlay", "Bounds", "Outlook", "foresee", "play_best"]


def foresee(ledger: Ledger, course: Course, bounds: Bounds) -> Outlook:
    """Plays a course from the ledger's state, which is left as it is."""
    check = _against_the_clock(bounds.seconds)
    chain = explore(ledger, course, bounds.states, check)
    return ExactOutlook(course, chain, bounds.horizon) if chain else sample(ledger, course, bounds, check)


def play_best(ledger: Ledger, dilemma: Dilemma, bounds: Bounds) -> BestPlay:
    """Solves a dilemma from the ledger's state. It is never simulated, so too many states are refused."""
    check = _against_the_clock(bounds.seconds)
    if not (graph := reach(ledger, dilemma, bounds.choice_states, check)):
        problem = msg("Best play is solved for at most {limit} states. Try smaller clocks.", limit=bounds.choice_states)
        raise Refused("too_many_states", problem)
    return BestPlay(dilemma, graph, bounds.horizon, check)


def _against_the_clock(seconds: float | None) -> Check:
    if seconds is None:
        return check_cancelled
    deadline = time.monotonic() + seconds

    def check() -> None:
        check_cancelled()
        if time.monotonic() >= deadline:
            raise Refused(
                "too_slow",
                msg(
                    "This forecast ran past its limit of {seconds} s. “highdie odds” has no such limit.",
                    seconds=f"{seconds:g}",
                ),
            )

    return check
