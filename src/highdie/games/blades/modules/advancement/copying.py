"""Copies xp from a paper sheet."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Number, Record
from highdie.games.blades.modules.advancement.xp import XP_SHEET
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.play import Play


class XpPaper(Record, frozen=True, kw_only=True):
    xp: dict[Name, Number] = {}
    """The keys are the attributes and `playbook`."""
    trigger: Name = ""
    """This says what the scoundrel's playbook earns xp for."""


XP_PAPER = AddedParams(XpPaper, "copy_scoundrel")


@after(copy_parts)
def _copy_xp(play: Play, character: str) -> None:
    paper = XP_PAPER(play)
    marked = {track: xp for track, xp in paper.xp.items() if xp}
    XP_SHEET.at(play, character).set(xp=marked, own_trigger=paper.trigger.strip())
