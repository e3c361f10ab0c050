"""Tells a script's chances from its other numbers, which the language gives the same type."""

from collections.abc import Sequence
from fractions import Fraction


class Chances:
    """Records which numbers are chances.

    A number is known by its value, so one that has been both a chance and something else counts as no chance.
    """

    def __init__(self) -> None:
        self._chances: set[Fraction] = set()
        self._others: set[Fraction] = set()

    def asked(self, method: str, answer: Fraction) -> None:
        """Notes what a method of a roll or a pool has answered."""
        (self._others if method == "mean" else self._chances).add(answer)

    def worked_out(self, operands: Sequence[int | Fraction], result: Fraction) -> None:
        """Notes the result of an operation.

        Arithmetic on chances and on written numbers from 0 to 1 gives a chance, if it stays in that range.
        """
        if any(map(self.is_chance, operands)) or any(map(self._is_other, operands)):
            possible = all(map(self.could_be_chance, (*operands, result)))
            (self._chances if possible else self._others).add(result)

    def is_chance(self, value: int | Fraction) -> bool:
        return isinstance(value, Fraction) and value in self._chances and self.could_be_chance(value)

    def could_be_chance(self, value: int | Fraction) -> bool:
        return 0 <= value <= 1 and not self._is_other(value)

    def _is_other(self, value: int | Fraction) -> bool:
        return isinstance(value, Fraction) and value in self._others
