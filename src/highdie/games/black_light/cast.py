"""Chooses who rolls in a question to the lab: one of the table's Agents, or a blank one."""

from collections.abc import Callable
from typing import Annotated

from highdie.engine.levels import Band
from highdie.engine.pool_questions import Chances
from highdie.engine.questions import Caption, setting, stand_in
from highdie.engine.schema import Json, JsonObject
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, in_sense, msg
from highdie.games.black_light.content import SkillId
from highdie.games.black_light.play import Play

Who = Annotated[CharacterId | None, setting(msg("Agent"), blank=msg("Anyone"))]
Skill = Annotated[SkillId | None, setting(msg("Skill"), blank=in_sense("no skill", "None"), needs="character")]
Light = Annotated[int, setting(msg("Light dice"), 0, 20, unless="character")]
Stress = Annotated[int, setting(msg("Stress now"), 0, 24, unless="character")]


def acting(play: Play, character: str | None, skill: str | None, light: int, stress: int) -> dict[str, Json]:
    if character:
        return {"move": "action", "character": character, "skill": skill}
    return {"move": "action", "character": stand_in(play, stress=stress), "adjust": light}


def as_rolled(roll: JsonObject) -> Caption:
    """Gives a caption that says what an action comes to once harm and Talents are counted."""

    def caption(trial: Callable[[JsonObject], Chances]) -> Word:
        found = trial(roll).odds("result.band", "result.light", "result.black", "result.effect")
        _, light, black, effect = max(found, key=lambda each: Band(each[0]).rank)
        return msg(
            "The first roll is {light} light and {black} black · {effect} effect.",
            light=light,
            black=black,
            effect=Term("effects", effect),
        )

    return caption
