"""Play and design Forged in the Dark games: a rules engine, a live table and exact odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from highdie import moved  # noqa: F401 (It has to be in place before any other module is imported.)
from highdie.engine.errors import AgainstTheRules, Forbidden, HighdieError, Malformed, Refused

if TYPE_CHECKING:
    from highdie.table import Table
else:

    def __getattr__(name):
        """Loads the engine once `highdie.Table` is asked for, so that a short command need not wait for it."""
        if name == "Table":
            return import_module("highdie.table").Table
        if name in ("table", "catalog", "add_ons", "packs"):
            return import_module(f"highdie.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["AgainstTheRules", "Forbidden", "HighdieError", "Malformed", "Refused", "Table"]
