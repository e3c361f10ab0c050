"""The GM's notebook of people and places, each of which may belong to a faction."""

from highdie.engine import notebook
from highdie.engine.common.clocks import Added
from highdie.engine.hooks import after
from highdie.engine.moves import GM, move
from highdie.engine.notebook import SubjectKind
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Text
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.notebook import SUBJECT
from highdie.games.blades.sheets.vocabulary import FactionId

reveal = notebook.reveal
NOTEBOOK_PAGE = notebook.NOTEBOOK_PAGE


@after(reveal)
def _tell_the_crew(play: AnyPlay, subject: str) -> None:
    play.tell(msg("The crew learns of {name}", name=play.name("notebook", subject)), SUBJECT(play, subject).line)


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
    added = notebook.add_to_notebook(play, name, kind, line, secret_notes, secret, id)
    SUBJECT.at(play, added.id).set(faction=faction)
    return added
