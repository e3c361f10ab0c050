"""Builds the view models of indulging a vice."""

from highdie.engine.hooks import view_model
from highdie.engine.mechanics.effects import gain_words
from highdie.engine.mechanics.scope import Scope
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.downtime.views.aftermath import RosterNote
from highdie.games.blades.modules.stress.stress import STRESS_SHEET
from highdie.games.blades.modules.vice.indulging import craving
from highdie.games.blades.modules.vice.purveyors import VICE_KINDS, VICE_SHEET
from highdie.games.blades.play import Play


class Indulging(Record, frozen=True):
    sheet: SheetView
    new_purveyor: bool


@view_model("forms/indulge_vice.html")
def indulging(play: Play, viewer: Viewer, character: CharacterId, purveyor: str = "") -> Indulging:
    vice = VICE_SHEET(play, character)
    return Indulging(viewer.sheet("characters", character), bool(purveyor or (vice.tapped and not vice.purveyor)))


class BadCalls(Record, frozen=True):
    choices: dict[str, list[Word]]
    """Each choice has what it adds, such as heat."""


@view_model("prompts/overindulgence.html")
def bad_calls(play: Play, id: CharacterId) -> BadCalls:
    scope = Scope.of(play, id)
    return BadCalls({choice: gain_words(scope, each.do) for choice, each in VICE_KINDS(play).overindulgences.items()})


@view_model("vice/lost.html", slot="no-activities")
def lost(play: Play, id: CharacterId) -> Record | None:
    return Record() if VICE_SHEET(play, id).lost else None


def _craving(play: Play, character: str) -> Word:
    return msg("vice ignored: +{stress} stress", stress=stress) if (stress := craving(play, character)) else ""


STRESS_NOTE = RosterNote("stress", 10, lambda play, id: msg("stress {stress}", stress=STRESS_SHEET(play, id).stress))
CRAVING_NOTE = RosterNote("craving", 30, _craving)
