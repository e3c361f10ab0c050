"""Copies a vice from a paper sheet."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Record
from highdie.games.blades.modules.vice.purveyors import VICE_SHEET
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.play import Play


class VicePaper(Record, frozen=True, kw_only=True):
    vice: Name = ""
    purveyor: Name = ""


VICE_PAPER = AddedParams(VicePaper, "copy_scoundrel")


@after(copy_parts)
def _copy_vice(play: Play, character: str) -> None:
    paper = VICE_PAPER(play)
    VICE_SHEET.at(play, character).set(vice=play.listed("vices", paper.vice), purveyor=paper.purveyor.strip())
