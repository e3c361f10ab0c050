"""Holds the Python side of one run. Dice values stay here, and cross to Starlark as numbered handles."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Container
from fractions import Fraction
from typing import Any

from highdie.engine.distribution import Distribution
from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.lab.scripts import arguments, weights
from highdie.lab.scripts.chances import Chances
from highdie.lab.scripts.exact import ExactFloats, in_float_range
from highdie.lab.scripts.functions import FUNCTIONS
from highdie.lab.scripts.operators import operate
from highdie.lab.scripts.report import CALLS, OUTPUTS, Output
from highdie.lab.scripts.values import DicePool, DieRoll, Outcomes, ProbTable, Scale, Value, outcomes_of

Shown = DieRoll | Outcomes | ProbTable | Fraction | int
_HANDLE = re.compile(r'struct\(_shown="([^"]*)", [^()]*\)')


def tidy(text: str) -> str:
    """Puts each dice value's own description in place of Starlark's, which lists its methods."""
    return _HANDLE.sub(r"\1", text)


class Host:
    """Serves a script's calls.

    `order_free` holds the interpreter's names for the functions that are proved to ignore order.
    """

    def __init__(self, order_free: Collection[str]) -> None:
        self.outputs: dict[str, Output] = {}
        self.floats = ExactFloats()
        self._order_free, self._chances = order_free, Chances()
        self._held: list[Value] = []
        self._services: dict[str, Callable[..., object]] = {
            "function": lambda name, args, kwargs: arguments.call(FUNCTIONS[name], args, dict(kwargs)),
            "method": lambda name, args, kwargs: arguments.call(getattr(type(args[0]), name), args, dict(kwargs)),
            "operate": operate,
            "tidy": tidy,
            "output": self._output,
            "throws": self._throws,
            "roll": lambda weighted: DieRoll(weights.die_of(weighted)),
            "totals": _totals,
            "outcomes": outcomes_of,
            "wrong_result": _wrong_result,
        }

    def serve(self, service: str, args: list[object]) -> object:
        received: list[Any] = list(map(self._received, args))
        result = self._services[service](*received)
        if isinstance(result, Fraction) and service == "operate":
            self._chances.worked_out(received[1:], result)
        elif isinstance(result, Fraction):
            self._chances.asked(received[0], result)
        if isinstance(result, Value):
            self._held.append(result)
            methods = [name for name, member in vars(type(result)).items() if callable(member) and name[0] != "_"]
            return {"held": len(self._held) - 1, "type": type(result).__name__, "text": str(result), "methods": methods}
        return self.floats.ticket(result) if isinstance(result, Fraction) else result

    def _received(self, value: object) -> object:
        match value:
            case list():
                return list(map(self._received, value))
            case float():
                return self.floats.fraction(value)
            case {"held": int(number)}:
                return self._held[number]
            case {"foreign": str(kind)}:
                return arguments.Foreign(kind)
        return value

    def _output(self, *args: Any) -> None:
        if len(args) not in (1, 2):
            raise Malformed(msg("output takes a value, or a name and a value."))
        if len(self.outputs) == OUTPUTS:
            raise Malformed(msg("A script has at most {limit} outputs.", limit=OUTPUTS))
        name, value = args[0] if len(args) == 2 else f"output_{len(self.outputs)}", args[-1]
        arguments.check("output", "name", name, str)
        arguments.check("output", "value", value, Shown)
        name = _unused(name, self.outputs)
        self.outputs[name] = _reported(name, value, self._chances)

    def _throws(self, pool: DicePool, function: str) -> list[weights.Throws]:
        """Gives two halves, which the prelude joins in every way: far less to hand over than the whole list."""
        arguments.check("pool_map", "pool", pool, DicePool)
        any_order = function in self._order_free
        groups = list(Counter(pool.dice).items()) if any_order else [(die, 1) for die in pool.dice]
        if weights.count_throws(groups) > CALLS:
            text = msg("pool_map: this pool can fall in more than {limit} ways.", limit=f"{CALLS:,}")
            advice = msg(
                "{problem} Each order counts, since the function may depend on order or change something outside "
                "itself. If order does not matter, start it with “faces = sorted(faces)”.",
                problem=text,
            )
            raise Malformed(text if any_order else advice)
        return [weights.throws(groups[: len(groups) // 2]), weights.throws(groups[len(groups) // 2 :])]


def _totals(function: str, parameter: str, roll: DieRoll, scale: Scale) -> weights.Die:
    arguments.check(function, parameter, roll, DieRoll)
    arguments.check(function, "scale", scale, Scale)
    return roll.die


def _wrong_result(caller: str, wanted: str, got: str) -> None:
    raise Malformed(
        msg("{caller}: the function must return {wanted}, not {got}.", caller=caller, wanted=wanted, got=got)
    )


def _reported(name: str, value: Shown, chances: Chances) -> Output:
    match value:
        case DieRoll(die):
            return Output("dieroll", name, tuple(Distribution(die).fractions().items()), value.mean())
        case Outcomes(scale):
            return Output("outcomes", name, tuple((label, value.pmf(label)) for label in scale.labels))
        case ProbTable(rows):
            entries: dict[str, Fraction] = {}
            for label, chance in rows:
                entries[_unused(label, entries)] = in_float_range(chance)
            return Output(
                "table", name, tuple(entries.items()), chances=all(map(chances.could_be_chance, entries.values()))
            )
    return Output("prob", name, ((name, in_float_range(Fraction(value))),), chances=chances.is_chance(value))


def _unused(name: str, taken: Container[str]) -> str:
    """Gives a name that is not taken, since names are keys in JSON, where a repeat would hide the first."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate
