"""The GM's notebook of people and places."""

from typing import Annotated

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Malformed, Refused
from highdie.engine.moves import GM, move
from highdie.engine.schema import Id, Name, Text, ref
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.notebook import SUBJECT, SubjectKind
from highdie.games.blades.sheets.vocabulary import FactionId

SubjectId = Annotated[str, ref("notebook", "person or place")]


@move(by=GM)
def add_to_notebook(
    play: Play,
    name: Name,
    kind: SubjectKind = SubjectKind.PERSON,
    faction: FactionId | None = None,
    line: Name = "",
    secret_notes: Text = "",
    secret: bool = True,
    id: Id | None = None,
) -> Added:
    """Writes down a person or a place. The players know nothing of it while it is `secret`."""
    if not (name := name.strip()):
        raise Malformed(msg("A person or a place needs a name."))
    id = SUBJECT.new(play, id).set(name=name, kind=kind, faction=faction, line=line, secret_notes=secret_notes).id
    play.tell(msg("{name} goes into the notebook", name=play.name("notebook", id)))
    if not secret:
        reveal(play, id)
    return Added(id=id)


@move(by=GM)
def reveal(play: Play, subject: SubjectId) -> None:
    """Shows the players a person's or a place's name, faction and public line, and never the secret notes."""
    sheet = play.state.notebook[subject]
    if not sheet.secret:
        raise Refused("already_revealed", msg("The crew already knows of {name}.", name=sheet.name))
    SUBJECT.at(play, subject).set(secret=False)
    play.tell(msg("The crew learns of {name}", name=play.name("notebook", subject)), sheet.line)
