"""Forecasts over many rolls."""

from typing import Annotated

from highdie.engine import races
from highdie.engine.levels import Band, Effect
from highdie.engine.questions import Course, Ending, forecast, setting
from highdie.engine.trauma import trauma_count
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.questions import cast, dilemmas


@forecast(
    msg("Racing clocks"),
    msg("Actions fill one clock, and anything below a 6 brings a complication on the other."),
)
def race(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    dice: cast.Dice = 2,
    progress_clock: races.ProgressClock = None,
    progress: races.ProgressSize = 8,
    danger_clock: races.DangerClock = None,
    danger: races.DangerSize = 6,
) -> Course:
    clocks = races.a_race(play, progress_clock, progress, danger_clock, danger)
    roll = cast.acting(play, character, action, dice) | {"clock": clocks.progress}
    who = roll["character"]
    return Course(
        turn=lambda _: roll,
        answer=lambda play: cast.complicating(play, who, clocks.danger) or cast.accepting(play, who),
        stop=clocks.winner,
        endings=races.ENDINGS,
        clocks=clocks,
        caption=cast.as_rolled(roll),
    )


@forecast(msg("Rolls until a clock fills"), msg("The same action is rolled again and again, whatever it costs."))
def fill(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    dice: cast.Dice = 2,
    clock: cast.TheClock = None,
    segments: cast.Segments = 8,
    effect: Annotated[Effect, setting(msg("Effect"), terms="effects")] = Effect.STANDARD,
) -> Course:
    goal = cast.a_clock(play, clock, segments)
    roll = cast.acting(play, character, action, dice) | {"clock": goal, "effect": effect.value}
    return Course(
        turn=lambda _: roll,
        stop=lambda play: "full" if cast.is_full(play, goal) else None,
        endings={"full": Ending(msg("The clock fills"))},
        clocks=(goal,),
        caption=cast.as_rolled(roll),
    )


@forecast(
    msg("Resistances until trauma"),
    msg("One resistance roll follows another, with no other stress or relief."),
    needs=["stress"],
)
def trauma(
    play: Play,
    character: cast.Who = None,
    attribute: cast.Attribute = None,
    dice: cast.Dice = 2,
    stress: cast.Stress = 0,
) -> Course:
    who = cast.scoundrel(play, character, stress)
    roll, scars = cast.resisting(play, who, attribute, 0 if character else dice), trauma_count(play, who)
    return Course(
        turn=lambda _: roll,
        stop=lambda play: "trauma" if trauma_count(play, who) > scars else None,
        endings={"trauma": Ending(msg("Trauma"), Band.BAD)},
        unit=msg("Resistance rolls"),
        tracks=[(each.value.track, (who,)) for each in cast.stress_of(play, who) if each.value.track],
    )


QUESTIONS = (race, fill, trauma, *dilemmas.QUESTIONS)
