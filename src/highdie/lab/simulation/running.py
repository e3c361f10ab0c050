"""Shares a simulation's runs among workers.

A run's luck comes from the seed and its number alone, so workers change nothing.
"""

import os
import secrets
import signal
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from itertools import islice
from multiprocessing import parent_process
from multiprocessing.context import BaseContext

from highdie.engine.errors import HighdieError, Malformed, Refused
from highdie.engine.schema import replace
from highdie.engine.words import Wording, msg
from highdie.lab.simulation.report import Report, differences, findings, judged
from highdie.lab.simulation.setups import MOST_SETUPS, Prepared, Setup
from highdie.lab.simulation.tally import Played, Tally, count_run
from highdie.lab.simulation.usage import used
from highdie.lab.stopping import check_cancelled, exit_after

USUAL_RUNS = 100
_ROUNDS_IN_A_BATCH = 40
"""Long enough to be worth sending to a worker, and short enough to wait for when stopping."""
_BATCHES_AHEAD = 4
Batch = list[list[Played]]


class Simulation:
    """Runs one setup, or several on the same seeds. Each lasts as many rounds as the first setup says."""

    def __init__(self, setups: Setup | Sequence[Setup], runs: int = USUAL_RUNS, seed: int | None = None) -> None:
        listed = [setups] if isinstance(setups, Setup) else list(setups)
        if runs < 1:
            raise Malformed(msg("A simulation takes at least 1 run, not {n}.", n=runs))
        if not 1 <= len(listed) <= MOST_SETUPS:
            raise Malformed(msg("A simulation takes from 1 to {most} setups.", most=MOST_SETUPS))
        if len(games := dict.fromkeys(each.game for each in listed)) > 1:
            raise Malformed(msg("Only setups of one game can be compared, and these are of {games}.", games=(*games,)))
        self._prepared = list(map(Prepared, listed))
        self._setups = _named_apart(listed, self._prepared)
        self.runs, self.done, self.rounds = runs, 0, self._prepared[0].rounds
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        self.wording: Wording = self._prepared[0].rules.wording(secrets=True)
        self._tallies = [Tally(self.rounds) for _ in listed]

    def play(
        self,
        executor: Executor | None = None,
        workers: int | None = None,
        progress: Callable[[int], object] = lambda _: None,
    ) -> None:
        """Plays the runs that are left, telling `progress` how many are done. If it is stopped, those are kept.

        With no `executor` it starts a process for each of `workers`, by default for each core.
        """
        workers = workers or cores()
        size = max(1, _ROUNDS_IN_A_BATCH // (self.rounds * len(self._setups)))
        batches = (range(at, min(at + size, self.runs)) for at in range(self.done, self.runs, size))
        waiting: deque[Future[Batch]] = deque()
        with ExitStack() as stack:
            pool = executor or stack.enter_context(processes(min(workers, self.runs)))
            stack.callback(lambda: [future.cancel() for future in waiting])
            while True:
                check_cancelled()
                for numbers in islice(batches, workers * _BATCHES_AHEAD - len(waiting)):
                    waiting.append(pool.submit(play_runs, self._setups, self.rounds, self.seed, numbers))
                if not waiting:
                    return
                self._count(waiting[0].result())
                waiting.popleft()
                progress(self.done)

    def report(self) -> Report:
        """Reports on the runs that are done."""
        if not self.done:
            raise Malformed(msg("No run has been played yet."))
        each = zip(self._setups, self._prepared, self._tallies, strict=True)
        found = [findings(setup.name, prepared, tally, self.done) for setup, prepared, tally in each]
        campaign = self._prepared[0].campaign
        found, changes = judged(found, differences(found, self._tallies), self._prepared, self._tallies, self.done)
        game = self._setups[0].game
        return Report(game, self.seed, self.done, self.rounds, campaign.round, campaign.rounds, found, changes)

    def _count(self, batch: Batch) -> None:
        for run in batch:
            count_run(self._tallies, run, self.rounds)
            self.done += 1


def simulate(
    setups: Setup | Sequence[Setup],
    runs: int = USUAL_RUNS,
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] = lambda _: None,
) -> Report:
    simulation = Simulation(setups, runs, seed)
    simulation.play(executor, workers, progress)
    return simulation.report()


def play_runs(setups: Sequence[Setup], rounds: int, seed: int, numbers: range) -> Batch:
    prepared = list(map(Prepared, setups))
    runs = [[_played(each, rounds, f"{seed}/{number}") for each in prepared] for number in numbers]
    # The last run names all that the batch has used, and that is most of a run's size.
    return [[each._replace(used=frozenset()) for each in run] for run in runs[:-1]] + runs[-1:]


def processes(workers: int, context: BaseContext | None = None) -> ProcessPoolExecutor:
    """Its workers leave Ctrl-C to the process that started them, and end when it does."""
    return ProcessPoolExecutor(workers, context, initializer=_start_worker)


def cores() -> int:
    """Counts the cores that this process may use, within the most that a pool can wait for on Windows."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := parent_process():
        exit_after(parent.join)


def _played(prepared: Prepared, rounds: int, seed: str) -> Played:
    run = prepared.run(seed)
    try:
        run.play_through(rounds)
    except HighdieError as error:
        refusal = Refused(error.code, msg("The simulation cannot play these rules. {why}", why=error.message))
        refusal.wording = error.wording
        raise refusal from None
    return Played({id: run.reached.get(id) for id in run.milestones}, run.paths, used(prepared.rules, run.usage))


def _named_apart(setups: Sequence[Setup], prepared: Sequence[Prepared]) -> list[Setup]:
    names = [setup.name or each.rules.game.name for setup, each in zip(setups, prepared, strict=True)]
    return [
        replace(setup, name=f"{name} ({place})" if names.count(name) > 1 else name)
        for place, (setup, name) in enumerate(zip(setups, names, strict=True), 1)
    ]
