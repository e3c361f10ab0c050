"""Puts a pack's formulas into words, with each name as the pages label it."""

import ast
from functools import reduce

from highdie.engine.mechanics.formulas import parsed
from highdie.engine.mechanics.names import NamedValue, RatingInput, SheetKind
from highdie.engine.mechanics.naming import Namespace, options_at
from highdie.engine.mechanics.scope import NUMBERS, split
from highdie.engine.mechanics.vocabulary import Written
from highdie.engine.words import Message, Term, Word, Wording, msg

NUMBER_LABELS = {"highest": msg("the highest die"), "critical": msg("criticals"), "excess": msg("the overflow")}
_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.FloorDiv: "÷"}
_COMPARED: dict[type, Message] = {
    ast.GtE: msg("{what} is at least {amount}"),
    ast.LtE: msg("{what} is at most {amount}"),
    ast.Gt: msg("{what} is more than {amount}"),
    ast.Lt: msg("{what} is less than {amount}"),
    ast.Eq: msg("{what} is {amount}"),
    ast.NotEq: msg("{what} is not {amount}"),
}
_OPPOSITES: dict[type, type] = {ast.GtE: ast.Lt, ast.LtE: ast.Gt, ast.Eq: ast.NotEq}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_NO_SOURCE = Term("", "")


class Phrasing:
    """Puts the formulas of one entry into words. That is its `source`, whose text may name its inputs."""

    def __init__(self, names: Namespace, wording: Wording, source: Term = _NO_SOURCE) -> None:
        self.names, self.wording, self.source = names, wording, source

    def amount(self, written: Written) -> str:
        return self._amount(parsed(written).tree)

    def condition(self, written: Written) -> str:
        return self._condition(parsed(written).tree, True)

    def label(self, written: str, amount: Written = "") -> str:
        name, rules = split(written), self.names.rules
        if name[0] == NUMBERS:
            return str(getattr(getattr(rules.content, NUMBERS), name[-1], written))
        if own := self.wording.texts.get(self.source.kind, {}).get(self.source.id, {}).get(written):
            return own
        if value := self.names.value(name):
            return self.wording.say(value.unit(amount))
        known: NamedValue | SheetKind | RatingInput | None
        known = rules.each(SheetKind).get(written) or rules.each(RatingInput).get(written)
        known = known or (self.names.having(name[0], name[0]).value(name) if name[1:] else None)
        return self.wording.say(known.label if known else NUMBER_LABELS.get(written, name[-1].replace("_", " ")))

    def _amount(self, node: ast.expr) -> str:
        words: Word
        match node:
            case ast.Constant(int(number)):
                words = int(number)
            case ast.Name() | ast.Attribute() if not _is_test(node):
                words = self.label(ast.unparse(node))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                words = ("−" if isinstance(sign, ast.USub) else "") + self._operand(operand)
            case ast.BinOp(left, op, right):
                runs_on = isinstance(left, ast.BinOp) and isinstance(op, ast.Add | ast.Sub)
                first = self._amount(left) if runs_on else self._operand(left)
                words = f"{first} {_SIGNS[type(op)]} {self._operand(right)}"
            case ast.IfExp(test, yes, no):
                one, other, asked = self._operand(yes), self._operand(no), self._condition(test, True)
                words = msg("{one} if {condition}, or else {other}", one=one, condition=asked, other=other)
            case ast.Call(ast.Name("by_band"), args):
                words = msg(
                    "{bad} on a bad outcome, {partial} on a partial success, {full} on a full one and {critical} on a "
                    "critical",
                    **dict(zip(("bad", "partial", "full", "critical"), map(self._operand, args), strict=True)),
                )
            case ast.Call(ast.Name("min"), args):
                words = msg("the lowest of {amounts}", amounts=tuple(map(self._operand, args)))
            case ast.Call(ast.Name("max"), args):
                words = msg("the highest of {amounts}", amounts=tuple(map(self._operand, args)))
            case ast.Call(ast.Name("count"), [test]) if _is_test(test):
                words = msg("the number for which {condition}", condition=self._condition(test, True))
            case ast.Call(ast.Name("count"), [summed]):
                words = msg("the count of {what}", what=self._amount(summed))
            case ast.BoolOp(ast.Or(), values) if not any(map(_is_test, values)):
                words = msg("the first that is not 0 of {amounts}", amounts=tuple(map(self._operand, values)))
            case _:
                words = msg("1 if {condition}", condition=self._condition(node, True))
        return self.wording.say(words)

    def _operand(self, node: ast.expr) -> str:
        plain = isinstance(node, ast.Constant | ast.Name | ast.Attribute | ast.UnaryOp) and not _is_test(node)
        return self._amount(node) if plain else f"({self._amount(node)})"

    def _condition(self, node: ast.expr, holds: bool) -> str:
        """Puts a condition or its opposite into words, so that no `not` is left to print."""
        words: Word
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                words = self._condition(operand, not holds)
            case ast.BoolOp(op, values):
                parts = [self._condition(each, holds) for each in values]
                parts = [f"({text})" if _is_joined(each) else text for each, text in zip(values, parts, strict=True)]
                words = self._joined(parts, every=isinstance(op, ast.And) is holds)
            case ast.Compare(left, ops, rights):
                sides = zip((left, *rights), ops, rights, strict=False)
                parts = [self._compared(one, type(op), self._amount(other), holds) for one, op, other in sides]
                words = self._joined(parts, every=holds)
            case ast.Call(ast.Name("used"), [ast.Constant(str(id))]):
                option = options_at(self.names.rules).get(id, id)
                words = msg("{option} is used", option=option) if holds else msg("{option} is not used", option=option)
            case ast.Name("critical"):
                words = msg("the roll is a critical") if holds else msg("the roll is not a critical")
            case _:
                words = self._compared(node, ast.NotEq, "0", holds)
        return self.wording.say(words)

    def _compared(self, what: ast.expr, op: type, amount: str, holds: bool) -> str:
        sentence = _COMPARED[op if holds else _OPPOSITES[op]]
        return self.wording.say(Message(sentence.text, {"what": self._amount(what), "amount": amount}))

    def _joined(self, parts: list[str], *, every: bool) -> str:
        def joined(one: str, other: str) -> str:
            both, either = msg("{one} and {other}", one=one, other=other), msg("{one} or {other}", one=one, other=other)
            return self.wording.say(both if every else either)

        return reduce(joined, parts)


def _is_joined(node: ast.expr) -> bool:
    return _is_joined(node.operand) if isinstance(node, ast.UnaryOp) else isinstance(node, ast.BoolOp)


def _is_test(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()) | ast.Name("critical") | ast.Call(ast.Name("used")):
            return True
    return False
