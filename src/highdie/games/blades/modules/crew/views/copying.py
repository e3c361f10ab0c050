"""Fills the page that copies the crew's paper sheet, and lists it among the steps of moving in."""

from highdie.engine.hooks import view_model
from highdie.engine.navigation import Page
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play
from highdie.games.blades.views.copying import BlankTrack, blank_tracks
from highdie.games.blades.views.moving_in import MovingStep
from highdie.games.blades.views.table import Task

COPY_CREW_PAGE = Page("copy_crew", tab="crew")


class BlankCrew(Record, frozen=True):
    tracks: list[BlankTrack]


@view_model("pages/copy_crew.html")
def blank_crew(play: Play) -> BlankCrew:
    return BlankCrew(blank_tracks(play, "crew"))


def _crew(play: Play, _viewer: Viewer) -> Task:
    crew = CREW(play)
    return Task(
        msg("Copy in the crew"),
        crew.name or msg("Its whole sheet on one page"),
        crew.founded,
        page="crew" if crew.founded else "copy_crew",
    )


CREW_STEP = MovingStep("crew", _crew, 30, "copy_crew")
