"""Builds the view models of a person's or a place's faction."""

from highdie.engine.hooks import view_model
from highdie.engine.notebook import SubjectId
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play


class Choices(Record, frozen=True):
    choices: list[tuple[str, str]]


@view_model("factions/subject_field.html", slot="subject-fields")
def faction_field(play: Play) -> Choices | None:
    choices = sorted(((id, each.name) for id, each in FACTION.all(play).items()), key=lambda each: each[1])
    return Choices(choices) if choices else None


class Allegiance(Record, frozen=True):
    url: str
    name: str


@view_model("factions/subject_link.html", slot="subject")
def allegiance(play: Play, viewer: Viewer, id: SubjectId) -> Allegiance | None:
    faction = play.state.notebook[id].faction
    if faction is None or faction not in FACTION.all(play) or viewer.page_name == "faction":
        return None
    return Allegiance(viewer.url("faction", id=faction), FACTION(play, faction).name)
