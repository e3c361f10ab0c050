from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from highdie.lab.scripts import Limits


@pytest.fixture
def evaluate():
    pytest.importorskip("starlark")
    from highdie.lab.scripts.interpreter import evaluate

    return lambda source: evaluate(source, Limits())


@pytest.fixture
def odds(evaluate):
    """The entries of a script's last output."""
    return lambda source: dict(evaluate(source).outputs[-1].entries)


@pytest.fixture
def brute():
    """The odds of `read` over every ordered roll. A die is its number of sides, or a list of faces."""

    def count(dice, read):
        rolls = product(*(range(1, die + 1) if isinstance(die, int) else die for die in dice))
        results = Counter(read(list(faces)) for faces in rolls)
        return {result: Fraction(ways, results.total()) for result, ways in results.items()}

    return count
