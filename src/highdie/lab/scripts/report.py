"""Defines what a script is allowed, and what comes of running it."""

from fractions import Fraction
from itertools import accumulate, groupby
from typing import Literal

from msgspec import Struct

from highdie.engine.errors import HighdieError
from highdie.engine.words import Message, msg

SOURCE_BYTES = 1_000_000
OUTPUTS = 5_000
CALLS = 1_000_000
CHART_ROWS = 64
THIN_TAIL = Fraction(1, 200)


class Limits(Struct, frozen=True):
    seconds: float = 30
    megabytes: int = 1024

    def out_of_time(self) -> Message:
        return msg("The script ran past its time limit of {seconds} s.", seconds=f"{self.seconds:g}")

    def out_of_memory(self) -> Message:
        return msg("The script ran out of memory. Its limit is {megabytes} MB.", megabytes=self.megabytes)


class Output(Struct, frozen=True):
    """Holds what one call of `output` gave.

    A roll's labels are its totals, rising; a lone number is one row with the output's name.
    """

    kind: Literal["dieroll", "outcomes", "table", "prob"]
    name: str
    entries: tuple[tuple[int | str, Fraction], ...]
    mean: Fraction | None = None
    chances: bool = True
    """Says whether the numbers are known to be chances. Others, such as a mean, are not shown as percentages."""

    def as_numbers(self) -> list[tuple[str, str]]:
        """Gives each label with its number in decimals, and exactly as well if that is short."""
        return [(str(label), _number(value)) for label, value in self.entries]

    def chart_rows(self) -> list[tuple[str, Fraction]]:
        """Gives the rows as the language prints them, with a long roll's thin tails folded and equally
        likely neighbours merged.
        """
        if self.kind != "dieroll" or len(self.entries) <= CHART_ROWS:
            return [(str(label), chance) for label, chance in self.entries]
        chances = [chance for _, chance in self.entries]
        low, high = (sum(tail < THIN_TAIL for tail in accumulate(side)) for side in (chances, chances[::-1]))
        body = self.entries[low : len(chances) - high]
        rows = [(f"<{body[0][0]}", sum(chances[:low], Fraction()))] if low else []
        for (chance, _), run in groupby(enumerate(body), lambda row: (row[1][1], int(row[1][0]) - row[0])):
            totals = [total for _, (total, _) in run]
            rows.append((f"{totals[0]}..{totals[-1]}" if totals[1:] else str(totals[0]), chance * len(totals)))
        return [*rows, (f">{body[-1][0]}", sum(chances[-high:], Fraction()))] if high else rows


def _number(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value)
    return f"{float(value):.6g} ({value})" if value.denominator <= 10**6 else f"{float(value):.6g}"


class Report(Struct, frozen=True):
    """Holds a script's outputs.

    `returned` is the text of the script's closing expression. `notes` are caveats to show the reader.
    """

    outputs: tuple[Output, ...]
    returned: str | None = None
    notes: tuple[Message, ...] = ()


class ScriptError(HighdieError):
    """Reports a fault in a script.

    `line` and `column` count from 1 in the user's own text, and are 0 when no one place is at fault.
    """

    def __init__(self, problem: Message, line: int = 0, column: int = 0) -> None:
        placed = msg("Line {line}, column {column}: {problem}", line=line, column=column, problem=problem)
        super().__init__("script", placed if line else problem)
        self.args = (problem, line, column)
        self.problem = problem
        self.line = line
        self.column = column
