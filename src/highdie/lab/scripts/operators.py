"""Defines what the operators mean for rolls, pools and exact numbers."""

import operator
from collections.abc import Callable
from fractions import Fraction

from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.lab.scripts import functions
from highdie.lab.scripts.arguments import type_name
from highdie.lab.scripts.values import DicePool, DieRoll
from highdie.lab.scripts.weights import mapped, total

_NUMERIC: dict[str, Callable[[Fraction, Fraction], object]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda a, b: Fraction(a // b),
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def operate(symbol: str, left: object, right: object) -> object:
    match left, symbol, right:
        case (bool(), _, _) | (_, _, bool()):
            pass
        case (int() | Fraction() as a, _, int() | Fraction() as b):
            if b == 0 and symbol in ("/", "//", "%"):
                raise Malformed(msg("Cannot divide by zero."))
            return _NUMERIC[symbol](Fraction(a), Fraction(b))
        case (DicePool(dice), "+", DicePool(more)):
            return DicePool(dice + more)
        case (DicePool(dice), "+", DieRoll(die)) | (DieRoll(die), "+", DicePool(dice)):
            return DicePool((*dice, die))
        case (DieRoll(die), "+", DieRoll(other)):
            return DieRoll(total([die, other]))
        case (DieRoll() | DicePool() as roll, "-", DieRoll() | DicePool() as taken):
            return DieRoll(total([functions.sum(roll).die, mapped(functions.sum(taken).die, operator.neg)]))
        case (DieRoll() | DicePool() as roll, "+" | "-", int(n)):
            return functions.shift(functions.sum(roll), n if symbol == "+" else -n)
        case (DieRoll() | DicePool() as roll, "*" | "//", int(n)) | (int(n), "*", DieRoll() | DicePool() as roll):
            if n < 1:
                raise Malformed(msg("A roll is multiplied or divided by a number above 0, not {n}.", n=n))
            return DieRoll(mapped(functions.sum(roll).die, lambda face: face * n if symbol == "*" else face // n))
    raise Malformed(
        msg("{left} {symbol} {right} is not defined.", left=type_name(left), symbol=symbol, right=type_name(right))
    )
