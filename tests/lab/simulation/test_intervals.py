from random import Random
from statistics import mean, stdev

import pytest

from highdie.lab.simulation.intervals import Sums, median, share, student


@pytest.mark.parametrize(
    ("confidence", "freedom", "tabled"),
    [(0.95, 1, 12.706), (0.95, 2, 4.303), (0.95, 9, 2.262), (0.99, 30, 2.750), (0.95, 10**6, 1.960)],
)
def test_t_is_that_of_the_printed_tables(confidence, freedom, tabled):
    assert student(confidence, freedom) == pytest.approx(tabled, abs=0.001)


def test_a_mean_has_students_interval():
    sample, sums = [3, 1.5, 4, 1, 5, 9, 2.25, 6, 5, 3], Sums()
    for value in sample:
        sums.add(value)
    margin = 2.2622 * stdev(sample) / 10**0.5
    assert sums.mean() == pytest.approx((mean(sample), mean(sample) - margin, mean(sample) + margin), abs=0.001)


def test_one_run_bounds_no_mean():
    sums = Sums()
    sums.add(4)
    assert sums.mean() == (4, None, None)


def test_a_share_of_none_is_not_certain():
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=0.0001)


def test_a_median_beyond_the_last_round_is_not_made_up():
    assert median([0, 10, 35], 100) == (None, 2, None)


def test_a_medians_interval_holds_the_true_one_19_times_in_20():
    random, held = Random(1), 0
    for _ in range(400):
        counts = [0] * 1001
        for _ in range(41):
            counts[random.randrange(1001)] += 1
        _, low, high = median(counts, 41)
        held += low <= 500 <= high
    assert 0.93 <= held / 400 <= 0.99
