"""Rewrites operators as calls to the prelude, because a host's values cannot have operators in Starlark.

Starlark's grammar is all but a subset of Python's, so Python's parser finds them. A traceback names lines but not
columns, so every call is put at the start of a line of its own, whose line break remembers where the call was written.
"""

import ast
from collections.abc import Iterator

from highdie.engine.words import msg
from highdie.lab.scripts.order import OrderProof
from highdie.lab.scripts.source import PRIVATE, Edit, ScriptText, line_starts

OPERATORS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Add: ("+", "add"),
    ast.Sub: ("-", "subtract"),
    ast.Mult: ("*", "multiply"),
    ast.Div: ("/", "divide"),
    ast.FloorDiv: ("//", "floor_divide"),
    ast.Mod: ("%", "modulo"),
    ast.Lt: ("<", "below"),
    ast.LtE: ("<=", "not_above"),
    ast.Gt: (">", "above"),
    ast.GtE: (">=", "not_below"),
}
PRELUDE_NAMES = (*(name for _, name in OPERATORS.values()), "add_to", "update", "tidy", "finish", "order_free")

Node = ast.expr | ast.stmt


class Rewriter:
    def __init__(self, source: ScriptText) -> None:
        self._source = source
        self._text = source.masked()
        self._lines = line_starts(self._text)
        try:
            self._tree = ast.parse(self._text)
        except SyntaxError as error:
            offset = self._lines[(error.lineno or 1) - 1] + (error.offset or 1) - 1
            raise source.error(msg("Parse error: {problem}", problem=error.msg), offset) from None
        self.proof = OrderProof(self._tree)

    def rewritten(self) -> ScriptText:
        edits = list(self._inside(self._tree))
        if self._tree.body and isinstance(last := self._tree.body[-1], ast.Expr):
            opening, closing = self._around(last, f"{PRIVATE}finish(", ")", self._start(last))
            edits = [opening, *edits, closing]
        return self._source.edited(edits)

    def _inside(self, node: ast.AST) -> Iterator[Edit]:
        for child in ast.iter_child_nodes(node):
            own = self._edits(child)
            yield from own[:-1]
            yield from self._inside(child)
            yield from own[-1:]

    def _edits(self, node: ast.AST) -> list[Edit]:
        """Gives the edits for one node. The last edit closes what the first opens."""
        match node:
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in OPERATORS:
                symbol, name = OPERATORS[type(op)]
                at = self._text.index(symbol, self._end(left), self._start(right))
                opening, closing = self._around(node, f"{PRIVATE}{name}(", ")", at)
                return [opening, Edit(at, at + len(symbol), ",", at), closing]
            case ast.AugAssign(op=op) if type(op) in OPERATORS:
                return self._augmented(node)
            case ast.Call(ast.Name("str" | "repr") | ast.Attribute(attr="format")):
                return self._around(node, f"{PRIVATE}tidy(", ")", self._start(node))
            case ast.Call(ast.Attribute(attr=method) as callee):
                return self._around(node, "", "", self._end(callee) - len(method))
            case ast.Call():
                return self._around(node, "", "", self._start(node))
            case ast.Lambda() if self.proof.ignores_order(node):
                return self._around(node, f"{PRIVATE}order_free(", ")", self._start(node))
        return []

    def _augmented(self, node: ast.AugAssign) -> list[Edit]:
        symbol, name = OPERATORS[type(node.op)]
        function = PRIVATE + ("add_to" if symbol == "+" else name)
        at, end = self._text.index(symbol, self._end(node.target)), self._end(node)
        after = at + len(symbol) + 1
        match node.target:
            case ast.Name(variable):
                return [Edit(at, after, f"= (\n{function}({variable}, (", at), Edit(end, end, ")))", at)]
            case ast.Subscript(holder):
                left, right = self._text.index("[", self._end(holder)), self._end(node.target) - 1
                start = self._start(node.target)
                return [
                    Edit(start, start, f"(\n{PRIVATE}update(", at),
                    Edit(left, left + 1, ",", left),
                    Edit(right, right + 1, ",", right),
                    Edit(at, after, f"{function}, (", at),
                    Edit(end, end, ")))", at),
                ]
        return []

    def _around(self, node: Node, before: str, after: str, blame: int) -> list[Edit]:
        start, end = self._start(node), self._end(node)
        return [Edit(start, start, "(\n" + before, blame), Edit(end, end, after + ")", blame)]

    def _start(self, node: Node) -> int:
        return self._lines[node.lineno - 1] + node.col_offset

    def _end(self, node: Node) -> int:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return self._lines[node.end_lineno - 1] + node.end_col_offset
