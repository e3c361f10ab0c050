"""A person or a place in the GM's notebook."""

from enum import StrEnum

from highdie.engine.handles import Handle
from highdie.engine.schema import Name, Sheet, Shown, Text
from highdie.games.blades.sheets.vocabulary import FactionId


class SubjectKind(StrEnum):
    PERSON = "person"
    PLACE = "place"


class Subject(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    kind: Shown[SubjectKind] = SubjectKind.PERSON
    faction: Shown[FactionId | None] = None
    line: Shown[Name] = ""
    """What anyone who meets them would know."""
    secret: Shown[bool] = True
    secret_notes: Text = ""
    """The GM's alone, even once the rest is revealed."""


SUBJECT = Handle("notebook.*", Subject)
