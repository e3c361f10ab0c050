"""A formula is a whole number, or an expression in Python's syntax that is parsed once and never given to `eval`."""

import ast
import keyword
import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Protocol, cast

from highdie.engine import limits
from highdie.engine.errors import Malformed, unknown
from highdie.engine.levels import Band
from highdie.engine.words import Word, msg

DottedName = tuple[str, ...]
"""This is a dotted name, split into its parts."""


class FormulaContext(Protocol):
    """Tells a formula what its names mean."""

    @property
    def band(self) -> Band | None: ...
    def read(self, name: DottedName) -> int: ...
    def count(self, name: DottedName) -> int: ...
    def count_where(self, condition: "Formula") -> int: ...
    def used(self, option: str) -> bool: ...


Run = Callable[[FormulaContext], int]
FUNCTIONS = ("min", "max", "count", "used", "by_band")
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // b if b else 0,
}
_COMPARISONS: dict[type, Callable[[int, int], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_QUOTED = re.compile(r"""("[\w -]*"|'[\w -]*')""")
# Python's parser answers a backslash, or a number that runs into a word, with a warning instead of an error.
_STRAY = re.compile(r"""[^\w ().,+*/<>=!-]|(?<![\w])\d+[^\d ()+*/<>=!,-]""")


class Formula:
    """Holds a parsed formula. `names`, `counts` and `options` are what it reads, counts and asks `used` about."""

    def __init__(self, tree: ast.expr) -> None:
        self.names: list[DottedName] = []
        self.counts: list[DottedName] = []
        self.options: list[str] = []
        self.counted_where: list[Formula] = []
        """The conditions by which the formula counts sheets."""
        self.by_band = False
        self.tree = tree
        self.run = self._compiled(tree, limits.FORMULA_NESTING)

    @property
    def fixed(self) -> int | None:
        """Gives its value, if it reads nothing."""
        reads = self.names or self.counts or self.counted_where or self.options or self.by_band
        return None if reads else self.run(cast(FormulaContext, None))

    @property
    def name(self) -> DottedName | None:
        """Gives the name, if the formula is nothing more."""
        return _dotted(self.tree)

    def terms(self) -> Iterator[tuple[int, "Formula"]]:
        """Gives the parts that are added or taken away, each with its sign, for a breakdown."""
        match self.tree:
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                yield from Formula(left).terms()
                yield 1 if isinstance(op, ast.Add) else -1, Formula(right)
            case _:
                yield 1, self

    def _compiled(self, node: ast.expr, room: int) -> Run:
        if not room:
            raise _too_deep()

        def inner(each: ast.expr) -> Run:
            return self._compiled(each, room - 1)

        if name := _dotted(node):
            self.names.append(name)
            return lambda context: context.read(name)
        match node:
            case ast.Constant(int(number)):
                if number > limits.NUMBER:
                    raise Malformed(msg("A number in a formula is at most {limit}.", limit=limits.NUMBER))
                return lambda _: int(number)
            case ast.UnaryOp(ast.Not(), operand):
                denied = inner(operand)
                return lambda context: int(not denied(context))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                signed, factor = inner(operand), -1 if isinstance(sign, ast.USub) else 1
                return lambda context: factor * signed(context)
            case ast.BinOp(_, ast.FloorDiv(), ast.Constant(0)):
                raise Malformed(msg("Nothing can be divided by zero."))
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                work, a, b = _ARITHMETIC[type(op)], inner(left), inner(right)
                return lambda context: max(-limits.NUMBER, min(limits.NUMBER, work(a(context), b(context))))
            case ast.BinOp(_, ast.Div(), _):
                raise Malformed(msg("Write // to divide, which rounds down."))
            case ast.Compare(left, ops, rights) if all(type(op) in _COMPARISONS for op in ops):
                return _chained([_COMPARISONS[type(op)] for op in ops], [inner(each) for each in (left, *rights)])
            case ast.BoolOp(op, values):
                return _joined([inner(each) for each in values], stop_at=isinstance(op, ast.Or))
            case ast.IfExp(test, body, orelse):
                asked, yes, no = inner(test), inner(body), inner(orelse)
                return lambda context: yes(context) if asked(context) else no(context)
            case ast.Call(ast.Name(function), args, []):
                return self._call(function, args, inner)
        raise Malformed(msg("A formula has only names, whole numbers, + - * //, comparisons, and, or, not and if."))

    def _call(self, function: str, args: list[ast.expr], inner: Callable[[ast.expr], Run]) -> Run:
        match function, args:
            case "min" | "max", [_, _, *_]:
                pick, among = min if function == "min" else max, [inner(each) for each in args]
                return lambda context: pick([each(context) for each in among])
            case "by_band", [_, _, _, _]:
                self.by_band, ranked = True, [inner(each) for each in args]
                return lambda context: ranked[context.band.rank](context) if context.band else 0
            case "used", [ast.Constant(str(option))]:
                self.options.append(option)
                return lambda context: int(context.used(option))
            case "count", [counted] if name := _dotted(counted):
                self.counts.append(name)
                return lambda context: context.count(name)
            case "count", [ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()) as test]:
                where = Formula(test)
                if where.counts or where.counted_where:
                    raise Malformed(msg("One count cannot stand inside another."))
                self.counted_where.append(where)
                self.counts += where.names
                self.options += where.options
                self.by_band |= where.by_band
                return lambda context: context.count_where(where)
        if function not in FUNCTIONS:
            raise unknown(msg("function"), function, FUNCTIONS)
        raise Malformed(msg("Write it like this: {example}.", example=_EXAMPLES[function]))


_EXAMPLES = {
    "min": "min(a, b)",
    "max": "max(a, b)",
    "by_band": "by_band(3, 2, 1, 0)",
    "used": 'used("push")',
    "count": "count(ship.modules.damaged)",
}


@lru_cache(maxsize=4096)
def parsed(written: int | str) -> Formula:
    """Parses a formula as a pack has it, and refuses one that is not well formed or is past a limit."""
    if len(str(written)) > limits.FORMULA:
        raise Malformed(msg("A formula holds at most {limit} characters.", limit=limits.FORMULA))
    text = " ".join(str(written).split())
    if stray := _STRAY.search(_QUOTED.sub(" ", text)):
        raise _unreadable(text, msg("“{part}” has no meaning in a formula.", part=stray[0]))
    try:
        return Formula(ast.parse(text, mode="eval").body)
    except SyntaxError:
        raise _unreadable(text, msg("Check its brackets and signs.")) from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    except Malformed as error:
        raise _unreadable(text, error.message) from None


def is_name(word: str) -> bool:
    """Tells whether a formula could read a word as a name."""
    return word.isidentifier() and not keyword.iskeyword(word) and not word.startswith("_")


def _dotted(node: ast.expr) -> DottedName | None:
    match node:
        case ast.Name(id):
            return (id,)
        case ast.Attribute(value, attr) if start := _dotted(value):
            return (*start, attr)
    return None


def _chained(tests: list[Callable[[int, int], bool]], sides: list[Run]) -> Run:
    def run(context: FormulaContext) -> int:
        pairs = pairwise([side(context) for side in sides])
        return int(all(test(*pair) for test, pair in zip(tests, pairs, strict=True)))

    return run


def _joined(parts: list[Run], *, stop_at: bool) -> Run:
    def run(context: FormulaContext) -> int:
        for part in parts:
            if bool(value := part(context)) is stop_at:
                break
        return value

    return run


def _too_deep() -> Malformed:
    return Malformed(msg("A formula is nested at most {limit} deep.", limit=limits.FORMULA_NESTING))


def _unreadable(text: str, problem: Word) -> Malformed:
    return Malformed(msg("The formula “{formula}” cannot be read. {problem}", formula=text, problem=problem))
