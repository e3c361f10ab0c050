"""Offers what can go on the roll of a pack's move."""

from highdie.engine.hooks import view_model
from highdie.engine.mechanics.pack_moves import roll_facts, scope_for
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView
from highdie.games.blades.bonuses import bonuses_for, crew_bonuses
from highdie.games.blades.offers import BonusOffer, toggles_for
from highdie.games.blades.play import Play


class MoveOptions(Record, frozen=True):
    toggles: list[BonusOffer]


@view_model("blades/move_options.html", slot="move-options")
def move_options(play: Play, p: SheetView, character: CharacterId | None = None) -> MoveOptions | None:
    facts = roll_facts(scope_for(play, p["move"], p), MECHANICS(play).moves[p["move"]])
    bonuses = bonuses_for(play, character, facts) if character else crew_bonuses(play, facts)
    toggles = toggles_for(play, bonuses, character)
    return MoveOptions(toggles) if toggles or p["use"] else None
