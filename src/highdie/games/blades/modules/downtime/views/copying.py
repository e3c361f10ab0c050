"""Puts a scoundrel's projects on a printed sheet."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.downtime.projects import open_projects
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_SHEET
from highdie.games.blades.play import Play


class PrintedProjects(Record, frozen=True):
    clocks: list[str]


@view_model("downtime/paper.html", slot="print-gear", order=70)
def printed_projects(play: Play, id: str = "") -> PrintedProjects | None:
    own = [each for each in open_projects(play, id) if each in DOWNTIME_SHEET(play, id).projects] if id else []
    return PrintedProjects(own) if own else None
