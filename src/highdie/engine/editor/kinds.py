"""Declares the kinds of homebrew that change a game's structure, and the forms that start filled in."""

from collections.abc import Callable
from typing import NamedTuple

from highdie.engine.editor.brewing import FORMULAS, PRICES, WHOLE_TABLE, HomebrewKind
from highdie.engine.mechanics.names import NamedFormula, NamedPrice, SheetKind, Superseded
from highdie.engine.mechanics.triggers import ROLL
from highdie.engine.play import AnyPlay
from highdie.engine.words import Word, msg

TRACK_HOMEBREW = HomebrewKind("tracks", msg("Tracks and pools"), msg("New track"), 200)
SHEET_HOMEBREW = HomebrewKind("sheets", msg("Sheets"), msg("New sheet"), 210)
LIST_HOMEBREW = HomebrewKind("lists", msg("Lists"), msg("New list"), 220)
RULE_HOMEBREW = HomebrewKind("rules", msg("Rules for everyone"), msg("New rule"), 230)
MOVE_HOMEBREW = HomebrewKind("moves", msg("Moves"), msg("New move"), 240)


class Start(NamedTuple):
    kind: str
    new: Word
    form: Callable[[AnyPlay], dict[str, object]]


def _pool(play: AnyPlay) -> dict[str, object]:
    shared = (id for id, each in play.rules.each(SheetKind).items() if not each.many)
    return {"entry": {"sheet": next(shared, WHOLE_TABLE), "most": 6}}


def _option(_play: AnyPlay) -> dict[str, object]:
    return {"rules": {"0": {"to": "dice", "offered": True}}}


def _trigger(_play: AnyPlay) -> dict[str, object]:
    return {"triggers": {"0": {"after": ROLL}}}


STARTS = {
    "pool": Start(TRACK_HOMEBREW.id, msg("New shared pool"), _pool),
    "option": Start(RULE_HOMEBREW.id, msg("New priced option"), _option),
    "trigger": Start(RULE_HOMEBREW.id, msg("New trigger"), _trigger),
}


def named_slots(play: AnyPlay, kind: str) -> dict[str, Word] | None:
    """Gives the only ids that a kind can have, with their names, or None if it takes any."""
    listed = {FORMULAS: NamedFormula, PRICES: NamedPrice}.get(kind)
    if not listed:
        return None
    idle = play.rules.each(Superseded)
    return {id: each.label for id, each in play.rules.each(listed).items() if type(each) is listed and id not in idle}
