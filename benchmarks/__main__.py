"""`python -m benchmarks [PART]`: each part is the module of that name, whose `main()` prints its figures."""

import argparse
import sys
from importlib import import_module

PARTS = ("lab", "table", "campaign", "world")

parser = argparse.ArgumentParser(prog="scripts/bench", description="Measures highdie against its speed targets.")
parser.add_argument("part", nargs="?", choices=PARTS, help="by default, all")

if __name__ == "__main__":
    chosen = parser.parse_args().part
    failures = [import_module(f"benchmarks.{part}").main() for part in ([chosen] if chosen else PARTS)]
    sys.exit(any(failures))
