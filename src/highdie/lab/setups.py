"""Reads one-line set-ups: `action character=ash action=prowl push=[die] characters.ash.stress=5`."""

import re
from collections.abc import Sequence

from msgspec.structs import fields

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.parsing import fields_of, too_deep
from highdie.engine.errors import Malformed
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Scenario
from highdie.engine.schema import JsonObject, ref_in
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

LINE = 2_000
_WORDS = {"true": True, "false": False, "null": None}


def read_setups(rules: Rules, lines: Sequence[str]) -> dict[str, Scenario]:
    """Reads a set-up from each line, and names them A, B and so on.

    A line with no move gives what it changes in the first.
    """
    move, first = _read_line(lines[0])
    if not move:
        raise Malformed(msg("Start with the name of a move, as in: action character=ash"))
    setups = {}
    for number, line in enumerate(lines):
        own, values = _read_line(line)
        name = chr(ord("A") + number)
        setups[name] = _setup(rules, name, own or move, values if own else first | values)
    return setups


def example_line(play: AnyPlay) -> str:
    """Gives the game's action, or else another of its rolls, with the first id that fits each parameter
    that it needs.
    """
    moves = sorted(play.rules.moves.values(), key=lambda move: (move.name != "action", not move.drafted))
    shapes, words = fields_of(moves[0].params), [moves[0].name]
    for field in fields(moves[0].params):
        if field.required:
            ids = SeatView(play).known(kind) if (kind := ref_in(shapes[field.name])) else None
            words.append(f"{field.name}={next(iter(ids or ()), '')}")
    return " ".join(words)


def read_values(text: str) -> dict[str, object]:
    """Reads `name=value` pairs. A value runs up to the next name, so it may hold spaces."""
    values = {}
    for piece in filter(None, re.split(r"\s+(?=[\w.-]+=)", text.strip())):
        name, equals, value = piece.partition("=")
        if not equals or not re.fullmatch(r"[\w.-]+", name):
            raise Malformed(msg("Write a value as name=value, not “{text}”.", text=piece[: limits.NAME]))
        values[name] = read_value(value)
    return values


def read_value(text: str) -> object:
    """Reads a whole number, `true`, `false`, `null`, a `[list, of, these]`, or else text.

    Quotes keep a number as text.
    """
    if (text := text.strip()).startswith("[") and text.endswith("]"):
        return [_scalar(each.strip()) for each in text[1:-1].split(",") if each.strip()]
    return _scalar(text)


def _scalar(text: str) -> object:
    if re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        return int(text)
    return text[1:-1] if re.fullmatch(r'".*"', text) else _WORDS.get(text, text)


def _read_line(line: str) -> tuple[str, dict[str, object]]:
    if len(line) > LINE:
        raise Malformed(msg("A set-up is at most {limit} characters long.", limit=LINE))
    named = re.match(r"\s*([\w-]+)(?:\s|$)", line)
    return (named[1], read_values(line[named.end() :])) if named else ("", read_values(line))


def _setup(rules: Rules, name: str, move: str, values: JsonObject) -> Scenario:
    """Splits a line's values into a step and changes to the state.

    A name is a path of the state if it starts with one of its parts and is not a parameter of the move.
    """
    params = rules.params_of(rules.move(move)).__struct_fields__
    step: dict[str, object] = {}
    changes = {}
    for dotted, value in values.items():
        *outer, last = path = dotted.split(".")
        if len(path) > limits.NESTING:
            raise too_deep()
        if path[0] in rules.part_types and dotted not in params:
            changes[dotted] = value
            continue
        holder = step
        for key in outer:
            if not isinstance(inner := holder.setdefault(key, {}), dict):
                raise Malformed(msg("“{name}” is given twice.", name=key))
            holder = inner
        holder[last] = value
    return Scenario(name, step | {"move": move}, changes)
