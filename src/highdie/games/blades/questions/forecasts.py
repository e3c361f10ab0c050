"""Forecasts over many rolls."""

from typing import Annotated

from highdie.engine.errors import Malformed
from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.names import NamedValue
from highdie.engine.questions import Course, Ending, forecast, setting
from highdie.engine.schema import Json
from highdie.engine.state import ClockId
from highdie.engine.trauma import trauma_count
from highdie.engine.words import msg
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.last_roll import NameThePrice
from highdie.games.blades.play import Play
from highdie.games.blades.questions import cast


@forecast(
    msg("Racing clocks"),
    msg("Risky, standard actions fill one clock. Anything below a 6 brings a complication on the other."),
)
def race(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    dice: cast.Dice = 2,
    progress_clock: Annotated[ClockId | None, setting(msg("Progress clock"), blank=cast.NEW_CLOCK)] = None,
    progress: Annotated[int, setting(msg("Progress segments"), 2, 24, unless="progress_clock")] = 8,
    danger_clock: Annotated[ClockId | None, setting(msg("Danger clock"), blank=cast.NEW_CLOCK)] = None,
    danger: Annotated[int, setting(msg("Danger segments"), 2, 24, unless="danger_clock")] = 6,
) -> Course:
    ours, theirs = cast.a_clock(play, progress_clock, progress), cast.a_clock(play, danger_clock, danger, danger=True)
    if ours == theirs:
        raise Malformed(msg("A race takes two different clocks."))
    roll = cast.acting(play, character, action, dice) | {"clock": ours}
    who = roll["character"]

    def answer(play: Play) -> Json:
        if play.waiting(who, NameThePrice):
            return {"move": "consequence", "character": who, "kind": "complication", "clock": theirs}
        return {"move": "accept", "character": who} if play.waiting(who, Consequence) else None

    def stop(play: Play) -> str | None:
        won, lost = cast.is_full(play, ours), cast.is_full(play, theirs)
        return "both" if won and lost else "progress" if won else "danger" if lost else None

    endings = {
        "progress": Ending(msg("Progress first")),
        "both": Ending(msg("Same roll"), Band.PARTIAL),
        "danger": Ending(msg("Danger first"), Band.BAD),
    }
    return Course(turn=lambda _: roll, answer=answer, stop=stop, endings=endings, clocks=(ours, theirs))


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
        tracks=[(play.rules.each(NamedValue)["character.stress"].track, (who,))],
    )


QUESTIONS = (race, fill, trauma)
