"""Supplies a scoundrel's vice and purveyor to the GM's ideas."""

from highdie.engine.ideas import Found, Ingredient
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.vice.purveyors import VICE_SHEET
from highdie.games.blades.play import Play


def _lure(play: Play, id: str | None) -> list[Found]:
    if not id or not (vice := VICE_SHEET(play, id).vice):
        return []
    lure = play.words("vices", vice, "lure") or msg("a chance to indulge ({vice})", vice=Term("vices", vice))
    return [Found(lure, msg("{name}'s vice", name=play.who(id)))]


def _purveyor(play: Play, id: str | None) -> list[Found]:
    return [Found(VICE_SHEET(play, id).purveyor, msg("{name}'s purveyor", name=play.who(id)))] if id else []


LURE = Ingredient("lure", _lure)
PURVEYOR = Ingredient("purveyor", _purveyor)
