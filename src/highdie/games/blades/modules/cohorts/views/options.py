"""Offers to send a cohort under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, Option, Values
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import TEAMWORK, options


@options("cohort", 50)
def cohort_options(_play: Play, viewer: Viewer, _id: str) -> Iterator[Option]:
    for cohort, each in viewer.sheet("crew", "cohorts").items():
        send: Values = {"move": "cohort_roll", "cohort": cohort}
        yield Option(TEAMWORK, msg("Send {name}", name=each["title"]), "cohorts", send, FREE)
