"""Keeps every released name importable from where it was.

Each line of the lists beside this file has an old module, a new one, and the names that went there, each as `NAME`
or `OLD=NEW`. A line with no names means all the rest.
"""

import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

_PACKAGE = "highdie."
_THE_REST = "*"


@cache
def moves() -> dict[str, dict[str, tuple[str, str]]]:
    """Gives the new module and name for each old module and name."""
    found: dict[str, dict[str, tuple[str, str]]] = {}
    for file in Path(__file__).parent.glob("*.txt"):
        for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
            old, new, *names = line.split()
            for name in names or [_THE_REST]:
                was, _, now = name.partition("=")
                found.setdefault(_PACKAGE + old, {})[was] = _PACKAGE + new, now or was
    return found


def _look_up(module: str, name: str) -> object:
    names = moves()[module]
    if name in names:
        return getattr(import_module(names[name][0]), names[name][1])
    if _THE_REST in names and not name.startswith("__"):
        return getattr(import_module(names[_THE_REST][0]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Loader(SourceFileLoader):
    """Loads a module that answers to its old names too. Without a path, the old names are all that it has."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith(_PACKAGE) or name not in moves():
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Loader(name, ""), is_package=True)
        spec.loader = _Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
