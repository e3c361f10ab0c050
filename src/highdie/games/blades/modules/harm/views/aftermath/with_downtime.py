"""Builds the view model of recovering."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.downtime.views.aftermath import RosterNote
from highdie.games.blades.modules.harm.with_downtime import healer_bonuses, healing_action
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.moves.presence import present
from highdie.games.blades.offers import BonusOffer, toggles_for
from highdie.games.blades.play import Play


class Recovering(Record, frozen=True):
    sheet: SheetView
    healers: list[str]
    more_toggles: list[BonusOffer]


@view_model("forms/recover.html")
def recovering(play: Play, viewer: Viewer, character: CharacterId, healer: CharacterId | None = None) -> Recovering:
    theirs = toggles_for(play, healer_bonuses(play, healer), healer) if healer else []
    return Recovering(
        viewer.sheet("characters", character), [id for id in present(play) if healing_action(play, id)], theirs
    )


class Prices(Record, frozen=True):
    self_price: Word
    untreated_price: Word


@view_model("forms/recover.html")
def prices(_play: Play) -> Prices:
    return Prices("", msg("zero dice"))


HURT_NOTE = RosterNote("harm", 20, lambda play, id: msg("hurt") if HARM_SHEET(play, id).harm else "")
