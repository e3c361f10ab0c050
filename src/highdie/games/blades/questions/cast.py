"""Who rolls in a question, and against which clocks: the table's own, or blank ones."""

from typing import Annotated

from highdie.engine.questions import setting, stand_in
from highdie.engine.schema import Json
from highdie.engine.state import CLOCK, CharacterId, ClockId, Prompt
from highdie.engine.trauma import NameTrauma
from highdie.engine.words import msg
from highdie.games.blades.content.scoundrel import ActionId, AttributeId
from highdie.games.blades.moves.ratings import action_rating, attribute_rating
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL

NEW_CLOCK = msg("A new one")
Who = Annotated[CharacterId | None, setting(msg("Scoundrel"), blank=msg("Anyone"))]
Dice = Annotated[int, setting(msg("Dice"), 0, 20, unless="character")]
Stress = Annotated[int, setting(msg("Stress now"), 0, 24, unless="character")]
Action = Annotated[ActionId | None, setting(msg("Action"), blank=msg("Their best"), needs="character")]
Attribute = Annotated[
    AttributeId | None, setting(msg("Attribute"), blank=msg("Their best"), needs="character", module="stress")
]
TheClock = Annotated[ClockId | None, setting(msg("Clock"), blank=NEW_CLOCK)]
Segments = Annotated[int, setting(msg("Segments"), 2, 24, unless="clock")]


def scoundrel(play: Play, character: str | None, stress: int = 0) -> str:
    """Gives who rolls in a question. Whatever the last roll of one of the table's left open is taken as settled."""
    if character is None:
        return stand_in(play, stress=stress) if stress else stand_in(play)
    traumas = play.waiting(character, NameTrauma)
    play.answer(character, *(id for id in play.waiting(character, Prompt) if id not in traumas))
    SCOUNDREL.at(play, character).set(last_roll=None)
    return character


def acting(play: Play, character: str | None, action: str | None, dice: int, stress: int = 0) -> dict[str, Json]:
    who = scoundrel(play, character, stress)
    action = action or max(play.content.actions, key=lambda each: action_rating(play, who, each))
    return {"move": "action", "character": who, "action": action, "adjust": 0 if character else dice}


def resisting(play: Play, who: str, attribute: str | None, dice: int) -> dict[str, Json]:
    attribute = attribute or max(play.content.attributes, key=lambda each: attribute_rating(play, who, each))
    return {"move": "resist", "character": who, "attribute": attribute, "adjust": dice}


def a_clock(play: Play, clock: str | None, size: int, *, danger: bool = False) -> str:
    return clock or CLOCK.new(play).set(size=size, danger=danger).id


def is_full(play: Play, clock: str) -> bool:
    return play.state.clocks[clock].filled == play.state.clocks[clock].size
