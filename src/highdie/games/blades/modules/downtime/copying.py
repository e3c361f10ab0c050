"""Copies long-term projects from a paper sheet, and lists what a written-in ability can do in downtime."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CLOCK
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Modifier
from highdie.games.blades.modules.downtime.activities import TO_ACTIVITIES
from highdie.games.blades.modules.downtime.projects import start_project
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.moves.own_abilities import SimpleMechanic
from highdie.games.blades.play import Play


class ProjectRow(Record, frozen=True, kw_only=True):
    name: Name = ""
    filled: Number = 0
    size: Number = 8


class ProjectsPaper(Record, frozen=True, kw_only=True):
    projects: tuple[ProjectRow, ...] = ()


PROJECTS_PAPER = AddedParams(ProjectsPaper, "copy_scoundrel")
ACTIVITY_MECHANIC = SimpleMechanic("activity", msg("One more downtime activity"), 90, (Modifier(to=TO_ACTIVITIES.id),))


@after(copy_parts)
def _copy_projects(play: Play, character: str) -> None:
    for each in PROJECTS_PAPER(play).projects:
        if each.name.strip():
            CLOCK.at(play, start_project(play, character, each.name, each.size).id).set(filled=each.filled)
