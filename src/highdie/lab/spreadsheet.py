"""Writes the lab's results as CSV."""

import csv
from collections.abc import Iterable, Sequence
from fractions import Fraction
from io import StringIO

Cell = str | int | float
CHANCE_HEADINGS = ("probability", "numerator", "denominator")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    """Gives rows as CSV.

    Text that a spreadsheet would run as a formula gets a leading apostrophe. A negative number stays a number.
    """
    text = StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def chance_cells(chance: Fraction) -> tuple[Cell, ...]:
    """Gives a chance as cells. The fraction takes two cells, since a spreadsheet reads 3/4 as a date."""
    return float(chance), chance.numerator, chance.denominator


def _inert(cell: Cell) -> Cell:
    risky = isinstance(cell, str) and (cell.startswith(("\t", "\r")) or cell.lstrip().startswith(_FORMULA_SIGNS))
    return f"'{cell}" if risky else cell
