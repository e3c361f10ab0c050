"""The GM's notebook of people and places, for a game whose table has a `notebook`."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Malformed, Refused
from highdie.engine.handles import Handle
from highdie.engine.moves import GM, move, step
from highdie.engine.navigation import Page
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Sheet, Shown, Text, ref
from highdie.engine.state import Portrait
from highdie.engine.words import msg

SubjectId = Annotated[str, ref("notebook", "person or place")]


class SubjectKind(StrEnum):
    PERSON = "person"
    PLACE = "place"


class Subject(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    kind: Shown[SubjectKind] = SubjectKind.PERSON
    line: Shown[Name] = ""
    """What anyone who meets them would know."""
    portrait: Portrait = None
    secret: Shown[bool] = True
    secret_notes: Text = ""
    """The GM's alone, even once the rest is revealed."""


SUBJECT = Handle("notebook.*", Subject)
NOTEBOOK_PAGE = Page("notebook", tab="notes")


@move(by=GM)
def add_to_notebook(
    play: AnyPlay,
    name: Name,
    kind: SubjectKind = SubjectKind.PERSON,
    line: Name = "",
    secret_notes: Text = "",
    secret: bool = True,
    id: Id | None = None,
) -> Added:
    """Writes down a person or a place. The players know nothing of it while it is `secret`."""
    id = new_subject(play, id)
    if not (name := name.strip()):
        raise Malformed(msg("A person or a place needs a name."))
    SUBJECT.at(play, id).set(name=name, kind=kind, line=line, secret_notes=secret_notes)
    play.tell(msg("{name} goes into the notebook", name=play.name("notebook", id)))
    if not secret:
        reveal(play, id)
    return Added(id=id)


@step
def new_subject(play: AnyPlay, id: str | None) -> str:
    """Adds a blank page to the notebook, and gives its id."""
    return SUBJECT.new(play, id).id


@move(by=GM)
def reveal(play: AnyPlay, subject: SubjectId) -> None:
    """Shows the players all of a person or a place but the secret notes."""
    sheet = SUBJECT(play, subject)
    if not sheet.secret:
        raise Refused("already_revealed", msg("The players already know of {name}.", name=sheet.name))
    SUBJECT.at(play, subject).set(secret=False)
    play.tell(msg("The table learns of {name}", name=play.name("notebook", subject)), sheet.line)
