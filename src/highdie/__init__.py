"""Play and design Forged in the Dark games: a rules engine, a live table and exact odds."""

from highdie import moved  # noqa: F401 (It has to be in place before any other module is imported.)
from highdie.engine.errors import AgainstTheRules, Forbidden, HighdieError, Malformed, Refused
from highdie.table import Table

__all__ = ["AgainstTheRules", "Forbidden", "HighdieError", "Malformed", "Refused", "Table"]
