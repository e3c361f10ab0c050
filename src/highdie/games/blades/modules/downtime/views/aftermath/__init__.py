"""Builds the view models of the downtime step, and of what a scoundrel keeps from it."""

from collections.abc import Callable, Iterable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Word
from highdie.games.blades.modules.downtime.activities import Tile, activities_left
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_SHEET
from highdie.games.blades.moves.presence import away
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


class RosterNote(ViewContribution, frozen=True):
    """Adds a few words, which may be blank, to each scoundrel in the list of who has time left."""

    id: str
    order: int
    words: Callable[[Play, str], Word]


class Errands(ViewContribution, frozen=True):
    """Adds some of the crew's own business to the downtime step."""

    id: str
    order: int
    tiles: Callable[[Play], Iterable[Tile]]


class Member(Record, frozen=True):
    id: str
    notes: list[Word]
    away: str | None
    left: int


class Roster(Record, frozen=True):
    members: list[Member]
    errands: list[Tile]
    busy: bool
    may_begin: bool


@view_model("aftermath/downtime.html")
def roster(play: Play, viewer: Viewer) -> Roster:
    if not play.in_downtime:
        return Roster([], [], False, viewer.gm or not viewer.preview({"move": "begin_downtime"}).objection)
    notes = play.rules.each(RosterNote).values()
    members = [
        Member(id, [each.words(play, id) for each in notes], away(play, id), activities_left(play, id))
        for id in play.scoundrels()
    ]
    errands = [tile for each in play.rules.each(Errands).values() for tile in each.tiles(play)]
    return Roster(members, errands, any(each.left and not each.away for each in members), False)


@view_model("aftermath/begun.html", slot="aftermath-end")
def begun(play: Play, viewer: Viewer, step: str) -> Record | None:
    return Record() if play.in_downtime and step != "downtime" and not viewer.gm else None


class Chapter(Record, frozen=True):
    sheet: SheetView
    running: list[str]
    sound: list[str]
    """These assets are good enough for their purpose."""
    resting: bool


@view_model("blades/downtime_chapter.html", slot="chapters", order=40)
def chapter(play: Play, viewer: Viewer, id: CharacterId) -> Chapter:
    seen = viewer.sheet("clocks")
    return Chapter(
        viewer.sheet("characters", id),
        [each for each in DOWNTIME_SHEET(play, id).projects if each in seen and not seen[each]["archived"]],
        [key for key, each in DOWNTIME_SHEET(play, id).assets.items() if each.good_enough],
        play.state.phase is Phase.DOWNTIME,
    )
