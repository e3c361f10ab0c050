"""What a move and its odds cost, at a table of six scoundrels with a crew.

It imports by the released names, so that it can time the release too.
"""

import time
from collections.abc import Callable

from highdie.engine.log import changes_of
from highdie.engine.performing import read_params

from benchmarks.lab_jobs import GROUP
from highdie import Table
from highdie.engine.dice import ThrownDice
from highdie.engine.state import GM_SEAT

SCOUNDRELS = {f"s{at}": {"actions": {"prowl": dice}, "abilities": ["battleborn"]} for at, dice in enumerate(GROUP)}
GIVEN = {"characters": SCOUNDRELS, "crew": {"abilities": ["no-traces"], "upgrades": {"training-resolve": 1}}}
ACTION = {"character": "s2", "action": "prowl"}


def engine_costs(*only: str) -> dict[str, float]:
    """Seconds of CPU for each. They take turns, so that a busy spell on the machine does not fall on one alone."""
    bare, logged, asked = (Table(given=GIVEN, seed=1) for _ in range(3))
    ledger, action = bare.ledger, bare.ledger.rules.move("action")
    dice = ThrownDice(ledger.random)

    def move() -> None:
        play = ledger.make(action, read_params(ledger.play(GM_SEAT), action, ACTION), dice, GM_SEAT)
        changes_of(play)
        ledger.state, ledger.seq = play.state, play.seq

    group = {"leader": "s2", "action": "prowl", "members": list(SCOUNDRELS)}
    jobs: dict[str, tuple[Callable[[], object], int]] = {
        "move": (move, 200),
        "logged": (lambda: logged.play("action", **ACTION), 100),
        "dialog": (lambda: asked.odds("action", "result.band", **ACTION), 30),
        "group": (lambda: asked.odds("group_action", ["result.band", "result.failures"], **group), 3),
    }
    jobs = {name: job for name, job in jobs.items() if name in (only or jobs)}
    rounds = [{name: _each(job, times) for name, (job, times) in jobs.items()} for _ in range(40)]
    return {name: min(each[name] for each in rounds) for name in jobs}


def _each(job: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        job()
    return (time.process_time() - start) / times
