"""Builds the view models of learning and performing rituals."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.downtime.projects import open_projects
from highdie.games.blades.modules.rituals.rituals import RITUAL_SHEET, Ritual, free_rituals, is_ritualist
from highdie.games.blades.play import Play


class Kept(Record, frozen=True):
    sheet: SheetView
    studying: list[str]


@view_model("rituals/kept.html", slot="kept")
def kept(play: Play, viewer: Viewer, id: CharacterId) -> Kept:
    return Kept(viewer.sheet("characters", id), open_projects(play, id))


@view_model("rituals/new_ritual.html", slot="kept-new", order=60)
def new_ritual(play: Play, id: CharacterId) -> Record | None:
    return Record() if is_ritualist(play, id) else None


class Learning(Record, frozen=True):
    free: int


@view_model("forms/learn_ritual.html")
def learning(play: Play, character: CharacterId) -> Learning:
    return Learning(free_rituals(play, character))


class Performing(Record, frozen=True):
    rite: Ritual
    last: bool
    no_roll: bool
    pools: list[tuple[int, Word]]


@view_model("forms/perform_ritual.html")
def performing(
    play: Play, character: CharacterId, ritual: str = "", dice: int | None = None, amending: EntryView | None = None
) -> Performing:
    rite = RITUAL_SHEET(play, character).rituals.get(ritual, Ritual())
    pools: list[tuple[int, Word]] = [(n, msg("Uncertain: a fortune roll of {n}d", n=n)) for n in range(7)]
    return Performing(rite, bool(amending) or rite.prepared + 1 >= rite.activities, dice is None, pools)
