"""This package holds forecasts over many turns: exact while the states are few enough, and simulated beyond that."""

import time
from dataclasses import replace

from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Course
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import JsonObject
from highdie.engine.words import msg
from highdie.lab.forecasts.chain import explore
from highdie.lab.forecasts.outlook import Bounds, ExactOutlook, Outlook
from highdie.lab.forecasts.sampling import sample

__all__ = ["Bounds", "Outlook", "foresee"]


def foresee(ledger: Ledger, course: Course, bounds: Bounds) -> Outlook:
    """Plays a course from the ledger's state, which is left as it is."""
    if bounds.seconds is not None:
        course = _against_the_clock(course, bounds.seconds)
    chain = explore(ledger, course, bounds.states)
    return ExactOutlook(course, chain, bounds.horizon) if chain else sample(ledger, course, bounds)


def _against_the_clock(course: Course, seconds: float) -> Course:
    deadline = time.monotonic() + seconds

    def answer(play: AnyPlay) -> JsonObject | None:
        if time.monotonic() >= deadline:
            raise Refused(
                "too_slow",
                msg(
                    "This forecast ran past its limit of {seconds} s. “highdie odds” has no such limit.",
                    seconds=f"{seconds:g}",
                ),
            )
        return course.answer(play)

    return replace(course, answer=answer)
