"""Proves from a script's text that a function changes nothing outside itself.

What is not proved is taken as false.
"""

import ast
from collections import defaultdict

Function = ast.FunctionDef | ast.Lambda

_PURE = {"abs", "all", "any", "bool", "dict", "enumerate", "fail", "float", "int", "len", "list", "max", "min"}
_PURE |= {"range", "reversed", "sorted", "str", "tuple", "zip"}
_MUTATORS = {"append", "clear", "extend", "insert", "pop", "popitem", "remove", "setdefault", "update"}


class Purity:
    """Proves that functions are pure.

    Names are judged across the whole script, whatever their scope, which errs only toward proving less.
    """

    def __init__(self, tree: ast.Module) -> None:
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self._bound = bindings(tree)
        self._known: dict[Function, bool] = {}

    def builtin(self, callee: ast.expr) -> str | None:
        """Gives the name of the harmless built-in function that this certainly is."""
        return callee.id if isinstance(callee, ast.Name) and callee.id in _PURE and not self._bound[callee.id] else None

    def defined(self, callee: ast.expr) -> ast.FunctionDef | None:
        """Gives the script's own function that this certainly is."""
        match self._bound[callee.id] if isinstance(callee, ast.Name) else None:
            case [ast.FunctionDef() as function] if self.parents[function] not in self.parents:
                return function
        return None

    def holds(self, function: Function) -> bool:
        if function not in self._known:
            self._known[function] = False  # A recursive function is not proved.
            own = {name for name, values in self.assignments(function).items() if all(map(self._fresh, values))}
            self._known[function] = all(
                self._harmless(node, own) for node in ast.walk(function) if node is not function
            )
        return self._known[function]

    def assignments(self, function: Function) -> dict[str, list[ast.expr]]:
        """Gives what each local is set to, for those that only `name = value` and the likes of `+=` ever bind."""
        found = {}
        for name, places in bindings(function).items():
            statements = [self.parents[place] for place in places]
            if all(isinstance(s, ast.Assign | ast.AugAssign) for s in statements):
                found[name] = [s.value for s in statements if isinstance(s, ast.Assign)]
        return found

    def _fresh(self, value: ast.expr) -> bool:
        match value:
            case ast.Call(callee):
                return self.builtin(callee) in ("dict", "len", "list", "sorted")
            case ast.BinOp():
                return True
        return isinstance(value, ast.Constant | ast.UnaryOp | ast.List | ast.Dict | ast.ListComp | ast.DictComp)

    def _harmless(self, node: ast.AST, own: set[str]) -> bool:
        match node:
            case ast.Call(ast.Attribute(changed, method)) if method in _MUTATORS:
                return isinstance(changed, ast.Name) and changed.id in own
            case ast.Call(ast.Attribute()) | ast.AugAssign(ast.Name(), value=ast.Constant(int())):
                return True
            case ast.Call(callee):
                function = self.defined(callee)
                return self.holds(function) if function else self.builtin(callee) is not None
            case ast.AugAssign(ast.Subscript(), value=step):
                # An item of the function's own list may be someone else's list, which `+=` would extend.
                return isinstance(step, ast.Constant)
            case ast.Subscript(changed, ctx=ast.Store()) | ast.AugAssign(changed):
                return isinstance(changed, ast.Name) and changed.id in own
            case ast.keyword("key" | None, callback):
                return isinstance(callback, ast.Lambda)
        return not isinstance(node, ast.FunctionDef)


def mutates(scope: ast.AST) -> bool:
    """Tells whether it calls a method that changes a list or a dict, even the function's own."""
    return any(isinstance(node, ast.Attribute) and node.attr in _MUTATORS for node in ast.walk(scope))


def bindings(scope: ast.AST) -> defaultdict[str, list[ast.AST]]:
    found = defaultdict[str, list[ast.AST]](list)
    for node in ast.walk(scope):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                found[name].append(node)
    return found
