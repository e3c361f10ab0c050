"""What Black Light offers the lab."""

from collections.abc import Mapping
from typing import Annotated

from highdie.engine.levels import Band
from highdie.engine.questions import (
    Choice,
    Course,
    Ending,
    Measure,
    Odds,
    Setup,
    comparison,
    forecast,
    in_a_hundred,
    ladder,
    setting,
    stand_in,
)
from highdie.engine.schema import Json
from highdie.engine.state import CharacterId
from highdie.engine.trauma import trauma_count
from highdie.engine.words import Word, msg
from highdie.games.black_light.content import SkillId
from highdie.games.black_light.play import Play

Who = Annotated[CharacterId | None, setting(msg("Agent"))]
Skill = Annotated[SkillId | None, setting(msg("Skill"), needs="character")]
Light = Annotated[int, setting(msg("Light dice"), 0, 20, unless="character")]
Stress = Annotated[int, setting(msg("Stress now"), 0, 24, unless="character")]
Found = Mapping[str, Mapping[str, Odds]]

OUTCOME = Measure("result.band", msg("Outcome"), "bands")
PANIC = Measure("result.panic", msg("Panic"))


@ladder(msg("Action roll"), msg("Each point of Stress adds a black die, and a black 1 calls for Panic."))
def light_ladder(play: Play, stress: Annotated[int, setting(msg("Stress now"), 0, 24)] = 1) -> Choice:
    roll = _acting(play, None, None, 0, stress)

    def finding(found: Found) -> Word:
        risk = in_a_hundred(found["0"][PANIC.path], True)
        return msg("Whatever the light dice, Panic comes {risk} times in 100.", risk=risk)

    setups = {str(dice): Setup(msg("{n} light", n=dice), roll | {"adjust": dice}) for dice in range(6)}
    return Choice(setups=setups, measures=[OUTCOME, PANIC], finding=finding)


@comparison(msg("What does one more Stress do?"), msg("The same action, with one more black die."))
def more_stress(play: Play, character: Who = None, skill: Skill = None, light: Light = 2, stress: Stress = 1) -> Choice:
    roll = _acting(play, character, skill, light, stress)

    def finding(found: Found) -> Word:
        wins = [100 - in_a_hundred(each[OUTCOME.path], Band.BAD) for each in found.values()]
        risks = [in_a_hundred(each[PANIC.path], True) for each in found.values()]
        text = "In 100 rolls, successes go from {a} to {b}, and Panic from {c} to {d}."
        return msg(text, a=wins[0], b=wins[1], c=risks[0], d=risks[1])

    setups = {"now": Setup(msg("As you are"), roll), "more": Setup(msg("One more"), roll | {"adjust_black": 1})}
    return Choice(setups=setups, measures=[OUTCOME, PANIC], finding=finding)


@forecast(msg("Pushes until Panic"), msg("An action is rolled, and then pushed again and again."))
def panic(
    play: Play,
    character: Who = None,
    skill: Skill = None,
    light: Light = 2,
    stress: Stress = 1,
    settle: Annotated[bool, setting(msg("Stop pushing at a success"))] = False,
) -> Course:
    roll = _acting(play, character, skill, light, stress)
    who = roll["character"]
    play.write(who, last_roll=None)
    scars = trauma_count(play, who)

    def stop(play: Play) -> str | None:
        last = play.agent(who).last_roll
        if last and last.panic:
            return "panic"
        if trauma_count(play, who) > scars:
            return "trauma"
        return "success" if settle and last and last.band is not Band.BAD else None

    endings = {"trauma": Ending(msg("Trauma first"), Band.PARTIAL), "panic": Ending(msg("Panic"), Band.BAD)}
    return Course(
        answer=lambda play: None if play.agent(who).last_roll else roll,
        turn=lambda _: {"move": "push", "character": who},
        stop=stop,
        endings=({"success": Ending(msg("Success first"))} if settle else {}) | endings,
        unit=msg("Pushes"),
    )


def _acting(play: Play, character: str | None, skill: str | None, light: int, stress: int) -> dict[str, Json]:
    if character:
        return {"move": "action", "character": character, "skill": skill}
    return {"move": "action", "character": stand_in(play, stress=stress), "adjust": light}


QUESTIONS = (light_ladder, more_stress, panic)
