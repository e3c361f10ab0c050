"""Copies stress and trauma from a paper sheet, and lists what a written-in ability can do to them."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Number, Record
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Modifier
from highdie.games.blades.modules.stress.stress import STRESS_SHEET, TO_STRESS_BOXES
from highdie.games.blades.moves.copying import copy_parts, listed_in
from highdie.games.blades.moves.own_abilities import SimpleMechanic
from highdie.games.blades.play import Play


class StressPaper(Record, frozen=True, kw_only=True):
    stress: Number = 0
    trauma: Name = ""
    """This lists the conditions, with commas between them."""


STRESS_PAPER = AddedParams(StressPaper, "copy_scoundrel")
_RESISTING = Modifier(to="dice", offered=True, when={"roll": "resistance"})
RESISTANCE_MECHANIC = SimpleMechanic("resistance", msg("Resistance: offers +1d"), 50, (_RESISTING,))
STRESS_BOX_MECHANIC = SimpleMechanic("stress_box", msg("One more stress box"), 70, (Modifier(to=TO_STRESS_BOXES.id),))


@after(copy_parts)
def _copy_stress(play: Play, character: str) -> None:
    paper = STRESS_PAPER(play)
    STRESS_SHEET.at(play, character).set(stress=paper.stress, trauma=listed_in(play, "traumas", paper.trauma))
