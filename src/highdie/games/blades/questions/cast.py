"""Who rolls in a question, and against which clocks: the table's own, or blank ones."""

from collections.abc import Callable
from typing import Annotated

from highdie.engine.levels import Band
from highdie.engine.mechanics.names import CHARACTERS, NamedValue
from highdie.engine.mechanics.scope import Spot
from highdie.engine.pool_questions import Chances
from highdie.engine.questions import Caption, setting, stand_in
from highdie.engine.races import NEW_CLOCK as NEW_CLOCK
from highdie.engine.races import a_clock as a_clock
from highdie.engine.races import is_full as is_full
from highdie.engine.schema import Json, JsonObject
from highdie.engine.state import CharacterId, ClockId, Prompt
from highdie.engine.trauma import NameTrauma
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.content.scoundrel import ActionId, AttributeId
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.last_roll import NameThePrice
from highdie.games.blades.moves.ratings import action_rating, attribute_rating
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL

STRESS = "character.stress"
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


def complicating(play: Play, who: str, clock: str) -> JsonObject | None:
    """Gives the step by which the GM names a roll's price as a complication on a clock, if one is due."""
    due = play.waiting(who, NameThePrice)
    return {"move": "consequence", "character": who, "kind": "complication", "clock": clock} if due else None


def accepting(play: Play, who: str) -> JsonObject | None:
    return {"move": "accept", "character": who} if play.waiting(who, Consequence) else None


def stress_of(play: Play, who: str) -> list[Spot]:
    """Gives a scoundrel's stress, at a table that has any."""
    stress = play.rules.each(NamedValue).get(STRESS)
    return [Spot(stress, CHARACTERS.holder(who))] if stress else []


def as_rolled(roll: JsonObject) -> Caption:
    """Says what an action comes to once harm, abilities and the table's rules have had their say."""

    def caption(trial: Callable[[JsonObject], Chances]) -> Word:
        found = trial(roll).odds("result.band", "result.dice", "result.position", "result.effect")
        _, dice, position, effect = max(found, key=lambda each: (each[0] != Band.CRITICAL, Band(each[0]).rank))
        return msg(
            "The first roll is {dice}d · {position} · {effect} effect.",
            dice=dice,
            position=Term("positions", position),
            effect=Term("effects", effect),
        )

    return caption
