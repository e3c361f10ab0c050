"""Copies wounds from a paper sheet, and lists what a written-in ability can do to them."""

from highdie.engine.handles import AddedParams
from highdie.engine.harm import Wound
from highdie.engine.hooks import after
from highdie.engine.schema import Number, Record, replace
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Modifier
from highdie.games.blades.modules.harm.wounds import HARM_SHEET, TO_HARM_RELIEF
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.moves.own_abilities import SimpleMechanic
from highdie.games.blades.play import Play


class HarmPaper(Record, frozen=True, kw_only=True):
    harm: tuple[Wound, ...] = ()
    """A wound with no text stands for an empty line on the paper, and is left out."""
    healing: Number = 0


HARM_PAPER = AddedParams(HarmPaper, "copy_scoundrel")
RELIEF_MECHANIC = SimpleMechanic("harm_relief", msg("Harm counts a level lower"), 75, (Modifier(to=TO_HARM_RELIEF.id),))


@after(copy_parts)
def _copy_harm(play: Play, character: str) -> None:
    paper = HARM_PAPER(play)
    wounds = tuple(replace(each, text=each.text.strip()) for each in paper.harm if each.text.strip())
    HARM_SHEET.at(play, character).set(harm=wounds, healing=paper.healing)
