from fractions import Fraction

from highdie.lab.figures import Figure, Row, Series
from highdie.web.lab.plots import plot


def test_a_wide_roll_is_drawn_whole_in_ranges_of_one_width():
    rows = [Row(total, str(total), [Fraction(1, 300)]) for total in range(1, 301)]
    drawn = plot(Figure("", "d300", "columns", [Series("", "Chance")], rows), str)
    assert [row.label for row in drawn.rows] == [f"{start}..{start + 2}" for start in range(1, 301, 3)]
    assert ({row.chances[0] for row in drawn.rows}, drawn.cut) == ({Fraction(1, 100)}, 0)
