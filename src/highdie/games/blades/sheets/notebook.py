"""A person or a place in the GM's notebook."""

from highdie.engine import notebook
from highdie.engine.handles import Handle
from highdie.engine.schema import Shown
from highdie.games.blades.sheets.vocabulary import FactionId


class Subject(notebook.Subject, frozen=True, kw_only=True):
    faction: Shown[FactionId | None] = None


SUBJECT = Handle("notebook.*", Subject)
