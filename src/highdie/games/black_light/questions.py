"""Declares the questions that Black Light offers the lab."""

from collections.abc import Mapping
from typing import Annotated

from highdie.engine.levels import Band
from highdie.engine.questions import (
    Choice,
    Course,
    Ending,
    Measure,
    Odds,
    Scenario,
    comparison,
    forecast,
    in_a_hundred,
    ladder,
    setting,
)
from highdie.engine.trauma import trauma_count
from highdie.engine.words import Word, msg
from highdie.games.black_light.cast import Light, Skill, Stress, Who, acting
from highdie.games.black_light.dilemmas import best_push
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT

OddsBySetup = Mapping[str, Mapping[str, Odds]]

RUNGS = 12
OUTCOME = Measure("result.band", msg("Outcome"), "bands")
PANIC = Measure("result.panic", msg("Panic"), alarm="result.panic")


@ladder(msg("Action roll"), msg("Each point of Stress adds a black die, which counts like any other."))
def light_ladder(play: Play, stress: Annotated[int, setting(msg("Stress now"), 0, 24)] = 1) -> Choice:
    roll = acting(play, None, None, 0, stress)

    def finding(found: OddsBySetup) -> Word:
        one, three = (in_a_hundred(found[dice][OUTCOME.path], Band.BAD) for dice in "13")
        return msg("One light die fails {one} times in 100, and three fail {three}.", one=one, three=three)

    setups = {str(dice): Scenario(msg("{n} light", n=dice), roll | {"adjust": dice}) for dice in range(6)}
    return Choice(setups=setups, measures=[OUTCOME], finding=finding)


@ladder(msg("Panic"), msg("A black 1 calls for Panic, whatever the light dice show."))
def panic_ladder(play: Play) -> Choice:
    roll, levels = acting(play, None, None, 1, 0), range(min(play.numbers.stress_boxes, RUNGS))
    path = f"characters.{roll['character']}.stress"

    def finding(found: OddsBySetup) -> Word:
        risk = in_a_hundred(found[str(levels[-1])][PANIC.path], True)
        return msg("At {stress} Stress, Panic comes {risk} times in 100.", stress=levels[-1], risk=risk)

    setups = {str(stress): Scenario(msg("{n} Stress", n=stress), roll, {path: stress}) for stress in levels}
    return Choice(setups=setups, measures=[PANIC], finding=finding)


@comparison(msg("What does one more Stress do?"), msg("The same action, with one more black die."))
def more_stress(play: Play, character: Who = None, skill: Skill = None, light: Light = 2, stress: Stress = 1) -> Choice:
    roll = acting(play, character, skill, light, stress)

    def finding(found: OddsBySetup) -> Word:
        wins = [100 - in_a_hundred(each[OUTCOME.path], Band.BAD) for each in found.values()]
        risks = [in_a_hundred(each[PANIC.path], True) for each in found.values()]
        return msg(
            "In 100 rolls, successes go from {a} to {b}, and Panic from {c} to {d}.",
            a=wins[0],
            b=wins[1],
            c=risks[0],
            d=risks[1],
        )

    setups = {"now": Scenario(msg("As you are"), roll), "more": Scenario(msg("One more"), roll | {"adjust_black": 1})}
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
    roll = acting(play, character, skill, light, stress)
    who = roll["character"]
    AGENT.at(play, who).set(last_roll=None)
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


QUESTIONS = (light_ladder, panic_ladder, more_stress, panic, best_push)
