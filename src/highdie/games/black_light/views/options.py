"""Offers what can go on a hunt, a Healing roll or the roll of a pack's move."""

from highdie.engine.hooks import view_model
from highdie.engine.mechanics import pack_moves
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView
from highdie.games.black_light.offers import Toggle, toggles_of
from highdie.games.black_light.play import Play
from highdie.games.black_light.talents import bonuses_for, roll_facts, team_bonuses

_ROLLS = {"hunt": "hunt", "heal": "healing"}


class Options(Record, frozen=True):
    toggles: tuple[Toggle, ...]


@view_model("agents/options.html", slot="move-options")
def options(play: Play, p: SheetView, character: CharacterId | None = None) -> Options | None:
    if entry := MECHANICS(play).moves.get(p["move"]):
        facts = pack_moves.roll_facts(pack_moves.scope_for(play, p["move"], p), entry)
    else:
        facts = roll_facts(_ROLLS[p["move"]], p.get("skill"))
    toggles = toggles_of(play, bonuses_for(play, character, facts) if character else team_bonuses(play, facts))
    return Options(toggles) if toggles or p["use"] else None
