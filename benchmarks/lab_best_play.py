"""How long the Lab takes over best play, for a player at a table of six with clocks of 12 and 8."""

import time

from benchmarks.lab_engine import GIVEN
from highdie import Table
from highdie.lab.bench import Bench
from highdie.web.lab.answers import asked

CLOCKS = {"vault": {"size": 12}, "alarm": {"size": 8, "danger": True}}
SETTINGS = {"character": "s2", "progress_clock": "vault", "danger_clock": "alarm"}


def best_play_seconds(question: str) -> float:
    """Seconds of CPU for the first answer, from copying the table as the player sees it to wording the policy."""
    table = Table(given=GIVEN | {"clocks": CLOCKS})
    start = time.process_time()
    bench = Bench.at(table.ledger, "player")
    answer = asked(bench, bench.questions[question], SETTINGS)
    assert answer.policy and answer.policy.figure, answer.problem
    return time.process_time() - start
