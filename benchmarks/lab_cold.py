"""`python -m benchmarks.lab_cold SOLVER JOB`: does one job once, in a process that has done nothing but import."""

import gc
import json
import sys
import time

from benchmarks.lab_jobs import Highdie
from benchmarks.lab_peers import Dyce, Icepool, TunedDyce, TunedIcepool

SOLVERS = {
    "highdie": Highdie,
    "icepool": Icepool,
    "dyce": Dyce,
    "tuned icepool": TunedIcepool,
    "tuned dyce": TunedDyce,
}

if __name__ == "__main__":
    _, name, job = sys.argv
    solve = getattr(SOLVERS[name](job), job)
    gc.collect()
    start = time.process_time()
    answer = solve()
    seconds = time.process_time() - start
    print(json.dumps({"seconds": seconds, "answer": {str(key): str(chance) for key, chance in answer.items()}}))
