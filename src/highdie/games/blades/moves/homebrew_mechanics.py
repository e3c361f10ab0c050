"""The kinds of homebrew that change the game's structure, and the forms that start partly filled in."""

from collections.abc import Callable
from typing import NamedTuple

from highdie.engine.mechanics.names import NamedFormula, NamedPrice, SheetKind
from highdie.engine.mechanics.triggers import ROLL
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.schema import Json
from highdie.engine.words import Word, msg
from highdie.games.blades.moves.homebrew import FORMULAS, PRICES, HomebrewKind
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play

_NEW_RULES, _USUAL_RULES = msg("Rules of your own"), msg("The usual rules, changed")
TRACK_HOMEBREW = HomebrewKind("tracks", msg("Tracks and pools"), msg("New track"), 200, _NEW_RULES)
SHEET_HOMEBREW = HomebrewKind("sheets", msg("Sheets"), msg("New sheet"), 210, _NEW_RULES)
LIST_HOMEBREW = HomebrewKind("lists", msg("Lists"), msg("New list"), 220, _NEW_RULES)
RULE_HOMEBREW = HomebrewKind("rules", msg("Rules for everyone"), msg("New rule"), 230, _NEW_RULES)
MOVE_HOMEBREW = HomebrewKind("moves", msg("Moves"), msg("New move"), 240, _NEW_RULES)
ACTION_HOMEBREW = HomebrewKind("actions", msg("Actions"), msg("New action"), 300, _USUAL_RULES, listed=True)
ATTRIBUTE_HOMEBREW = HomebrewKind("attributes", msg("Attributes"), msg("New attribute"), 310, _USUAL_RULES, listed=True)
FORMULA_HOMEBREW = HomebrewKind(FORMULAS, msg("Amounts"), "", 320, _USUAL_RULES)
PRICE_HOMEBREW = HomebrewKind(PRICES, msg("Prices"), "", 330, _USUAL_RULES)


class Start(NamedTuple):
    kind: str
    new: Word
    form: Callable[[Play], dict[str, Json]]


def _pool(play: Play) -> dict[str, Json]:
    shared = (id for id, each in play.rules.each(SheetKind).items() if not each.many)
    return {"entry": {"sheet": next(shared, CHARACTER), "most": 6}}


def _option(_play: Play) -> dict[str, Json]:
    return {"rules": {"0": {"to": TO_DICE.id, "offered": True}}}


def _trigger(_play: Play) -> dict[str, Json]:
    return {"triggers": {"0": {"after": ROLL}}}


STARTS = {
    "pool": Start(TRACK_HOMEBREW.id, msg("New shared pool"), _pool),
    "option": Start(RULE_HOMEBREW.id, msg("New priced option"), _option),
    "trigger": Start(RULE_HOMEBREW.id, msg("New trigger"), _trigger),
}


def named_slots(play: Play, kind: str) -> dict[str, Word] | None:
    """Gives the only ids that a kind can have, with their names, or None if it takes any."""
    listed = {FORMULAS: NamedFormula, PRICES: NamedPrice}.get(kind)
    return {id: each.label for id, each in play.rules.each(listed).items() if type(each) is listed} if listed else None
