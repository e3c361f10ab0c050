"""Proves from a script's text that a function ignores the order of the faces that it is given.

Such a function is called once for each sorted roll: 6,188 times for 12d6, not two billion. Trying it on a few shuffles
would prove nothing, so every use of the list must be of a form that cannot see order.
"""

import ast

from highdie.lab.scripts.purity import Function, Purity, mutates

_BLIND = ("all", "any", "bool", "len", "max", "min", "sorted")


class OrderProof:
    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._purity = Purity(tree)
        self._parents = self._purity.parents

    def names(self) -> set[str]:
        """Gives the names of the functions that ignore order.

        The interpreter knows a function only by its name, so every `def` of that name must pass.
        """
        functions = [node for node in ast.walk(self._tree) if isinstance(node, ast.FunctionDef)]
        return {each.name for each in functions} - {each.name for each in functions if not self.ignores_order(each)}

    def ignores_order(self, function: Function, position: int = 0) -> bool:
        parameters = function.args.posonlyargs + function.args.args
        if position >= len(parameters) or not self._purity.holds(function):
            return False
        name = parameters[position].arg
        uses = _reads(function, name)
        for statement in function.body if isinstance(function, ast.FunctionDef) else ():
            match statement:
                case ast.Assign([ast.Name(target)], ast.Call(callee)) if target == name:
                    if self._purity.builtin(callee) == "sorted":
                        uses = [use for use in uses if use.lineno <= (statement.end_lineno or use.lineno)]
        return all(self._blind(use, function, frozenset()) for use in uses)

    def _blind(self, faces: ast.AST, function: Function, aliases: frozenset[str]) -> bool:
        """Tells whether the code round `faces`, a list in an unknown order, does the same for every order."""
        match parent := self._parents[faces]:
            case ast.Call(callee, arguments, keywords) if faces in arguments:
                if helper := self._purity.defined(callee):
                    plain = not any(isinstance(argument, ast.Starred) for argument in arguments)
                    return plain and self.ignores_order(helper, arguments.index(faces))
                if len(arguments) > 1 or any(keyword.arg != "reverse" for keyword in keywords):
                    return False
                if self._purity.builtin(callee) in ("list", "tuple", "reversed"):
                    return self._blind(parent, function, aliases)
                return self._purity.builtin(callee) in _BLIND
            case ast.comprehension(iter=source) if source is faces:
                built = self._parents[parent]
                return isinstance(built, ast.ListComp) and not mutates(built) and self._blind(built, function, aliases)
            case ast.Assign([ast.Name(alias)]):
                return alias in aliases or all(
                    self._blind(use, function, aliases | {alias}) for use in _reads(function, alias)
                )
            case ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
                return container is faces
            case ast.If(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test):
                return test is faces
            case ast.For(ast.Name(face), source) if source is faces:
                return self._only_tallies(parent, face, function)
        return False

    def _only_tallies(self, loop: ast.For, face: str, function: Function) -> bool:
        """Tells whether a loop just adds to numbers that it never reads, and its variable is not read
        outside such loops.
        """
        assigned = self._purity.assignments(function)

        def tallies(statement: ast.stmt) -> bool:
            match statement:
                case ast.If(_, body, otherwise):
                    return all(map(tallies, body + otherwise))
                case ast.AugAssign(ast.Name(total), ast.Add() | ast.Sub()):
                    return is_number(total) and not _reads(loop, total)
                case ast.Assign([ast.Name(total)], ast.BinOp(ast.Name() as old, ast.Add() | ast.Sub())):
                    return old.id == total and is_number(total) and all(map(self._carried, _reads(loop, total)))
            return isinstance(statement, ast.Pass | ast.Continue)

        def is_number(name: str) -> bool:
            changes = [node for node in ast.walk(function) if isinstance(node, ast.AugAssign)]
            # `n *= "a"` makes a string of a number, and joining strings does see order.
            multiplied = any(isinstance(n.op, ast.Mult) and ast.unparse(n.target) == name for n in changes)
            return not multiplied and name in assigned and all(map(keeps_a_number, assigned[name]))

        def keeps_a_number(value: ast.expr) -> bool:
            match value:
                case ast.BinOp(ast.Name() as old):
                    return self._carried(old)
            return isinstance(value, ast.Constant) and isinstance(value.value, int)

        stays_inside = all(self._bound_nearby(use, face, loop) for use in _reads(function, face))
        return stays_inside and all(map(tallies, loop.body)) and not mutates(loop)

    def _carried(self, read: ast.Name) -> bool:
        """Tells whether this is the second `n` of `n = n + step`."""
        match self._parents[self._parents[read]]:
            case ast.Assign([ast.Name(total)], ast.BinOp(old, ast.Add() | ast.Sub())):
                return old is read and total == read.id
        return False

    def _bound_nearby(self, use: ast.AST, name: str, loop: ast.For) -> bool:
        """Tells whether a read of `name` cannot see the value that `loop` leaves in it."""
        while parent := self._parents.get(use):
            match parent:
                case ast.For(ast.Name(variable), body=body) if variable == name and use in body:
                    return parent is loop or loop not in ast.walk(parent)
                case ast.ListComp(_, [ast.comprehension(ast.Name(variable), source)]) if variable == name:
                    if not _reads(source, name):
                        return True
            use = parent
        return False


def _reads(scope: ast.AST, name: str) -> list[ast.Name]:
    return [n for n in ast.walk(scope) if isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Load)]
