"""The page that copies the crew's paper sheet, and its place in the list of what is left to move in."""

from highdie.engine.viewer import Viewer
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play
from highdie.games.blades.views.moving_in import MovingStep
from highdie.games.blades.views.table import Task


def _crew(play: Play, _viewer: Viewer) -> Task:
    crew = CREW(play)
    return Task(msg("Copy in the crew"), crew.name or msg("Its whole sheet on one page"), crew.founded, page="crew")


CREW_STEP = MovingStep("crew", _crew, 30, "finish_crew")
