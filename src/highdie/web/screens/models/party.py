"""Builds the view models of the party's cards and of the shared screen."""

from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView, Viewer

_BRINK = 2
"""A stress track is drawn in red once this few boxes are left."""
_SHARED_CLOCKS = 10
"""The shared screen has room for this many."""


class Member(Record, frozen=True):
    sheet: SheetView
    mine: bool
    strained: bool
    worst: SheetView | None
    """This is the gravest wound."""


@view_model("member.html")
def member(play: AnyPlay, viewer: Viewer, id: CharacterId) -> Member:
    """Builds a card. A sheet keeps its values while their module is off, so a derived field tells if a rule is on."""
    sheet = viewer.sheet("characters", id)
    strained = "stress_max" in sheet and sheet["stress"] >= sheet["stress_max"] - _BRINK
    worst = max(sheet["harm"] if "harm_levels" in sheet else (), key=lambda wound: wound["level"], default=None)
    return Member(sheet, play.holds(id), strained, worst)


class SharedClocks(Record, frozen=True):
    shown: list[str]
    others: int


@view_model("parts/shared_clocks.html")
def shared_clocks(_play: AnyPlay, viewer: Viewer) -> SharedClocks:
    """Keeps the newest of the running clocks."""
    running = [id for id, clock in viewer.sheet("clocks").items() if not (clock["archived"] or clock["aside"])]
    return SharedClocks(running[-_SHARED_CLOCKS:], len(running[:-_SHARED_CLOCKS]))
