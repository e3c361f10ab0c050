"""Offers to leave prison under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import RIGHT_NOW, Option, by
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.prison.incarceration import PRISON_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import options


@options("prison", 50)
def prison_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if (sheet := PRISON_SHEET(play, id)).in_prison:
        text, sentence = msg("When the sentence has been served"), Term("sentences", str(sheet.sentence))
        yield Option(RIGHT_NOW, msg("Leave prison"), text, by(id, "release"), sentence, "once", rare=True)
