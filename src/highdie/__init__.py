"""Play and design Forged in the Dark games: a rules engine, a live table and exact odds."""

from highdie.engine.errors import AgainstTheRules, Forbidden, HighdieError, Malformed, Refused
from highdie.table import Table

__all__ = ["AgainstTheRules", "Forbidden", "HighdieError", "Malformed", "Refused", "Table"]
