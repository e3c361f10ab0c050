"""A scoundrel who was lost to their vice comes back healed."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.modules.vice.indulging import come_back
from highdie.games.blades.play import Play


@after(come_back)
def _healed(play: Play, character: str) -> None:
    HARM_SHEET.at(play, character).set(harm=(), healing=0)
