"""Offers to write down the harm that is left after resisting, when no consequence was open."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView
from highdie.games.blades.modules.stress.resistance import level_once_resisted
from highdie.games.blades.play import Play


class Left(Record, frozen=True):
    level: int


@view_model("stress/harm_left.html", slot="resisted")
def left(play: Play, entry: EntryView, character: CharacterId, avoid: bool | None = None) -> Left | None:
    aloud = play.holds(character) and entry["result"]["level"] is None
    return Left(level_once_resisted(play, character, avoid or None)) if aloud else None
