"""Plays a course out with seeded dice."""

from collections import Counter
from copy import copy
from fractions import Fraction
from random import Random

from highdie.engine.questions import Course
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import GM_SEAT
from highdie.lab.forecasts.chain import ANSWERS, Check, ending_at, endless_turn
from highdie.lab.forecasts.outlook import Bounds, ByTurn, SampledOutlook
from highdie.lab.stopping import check_cancelled


def sample(ledger: Ledger, course: Course, bounds: Bounds, check: Check = check_cancelled) -> SampledOutlook:
    start = copy(ledger)
    start.random = Random(bounds.seed)
    ends = Counter(filter(None, (_run(copy(start), course, bounds.horizon, check) for _ in range(bounds.runs))))
    by_turn: ByTurn = {}
    for (turn, ending), count in sorted(ends.items()):
        by_turn.setdefault(turn, {})[ending] = Fraction(count, bounds.runs)
    return SampledOutlook(course, by_turn, bounds)


def _run(ledger: Ledger, course: Course, horizon: int, check: Check) -> tuple[int, str] | None:
    for turn in range(horizon + 1):
        check()
        if turn:
            ledger.commit(ledger.propose(course.turn(ledger.play(GM_SEAT)), GM_SEAT, 0))
        _answer(ledger, course)
        if (ending := ending_at(ledger.play(GM_SEAT), course)) is not None:
            return turn, ending
    return None


def _answer(ledger: Ledger, course: Course) -> None:
    for _ in range(ANSWERS + 1):
        if (step := course.answer(ledger.play(GM_SEAT))) is None:
            return
        ledger.commit(ledger.propose(step, GM_SEAT, 0))
    raise endless_turn()
