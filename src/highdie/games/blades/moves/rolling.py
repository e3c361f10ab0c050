"""The steps that every kind of roll goes through, so that a variant changes them all in one place."""

from collections.abc import Sequence

from msgspec import Struct

from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.triggers import ROLL, Awaited, Event, announce
from highdie.engine.modifiers import Facts, Line, line
from highdie.engine.moves import step
from highdie.engine.play import adjustment
from highdie.engine.pools import Pool
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, Target

TO_DICE = Target(
    "dice",
    msg("Extra dice"),
    msg("Adds dice to the pool."),
    ON_A_ROLL,
    amount=1,
    reads=("roll", "action", "position", "attribute", "plan", "gang_type"),
    when={"roll": ["action", "gathering"]},
    gives=msg("{n}d"),
)
TO_EFFECT = Target(
    "effect",
    msg("Extra effect"),
    msg("Adds levels of effect."),
    ON_A_ROLL,
    amount=1,
    reads=("roll", "action", "position"),
    when={"roll": ["action", "gathering"]},
    gives=msg("{n} effect"),
)


TO_POSITION = Target(
    "position",
    msg("A better position"),
    msg("Improves the position that the {gm} has set, by so many steps."),
    ON_A_ROLL,
    amount=1,
    reads=("action", "position"),
    when={"roll": ["action"]},
    gives=msg("{n} position"),
)


class RollInHand(Struct, frozen=True):
    """What the steps of a roll are told about it."""

    facts: Facts
    """The facts that a modifier's `when` asks about, which always include `roll`."""
    rollers: tuple[str, ...] = ()
    """The scoundrels who make the roll."""

    @property
    def kind(self) -> str:
        return str(self.facts["roll"])


class RollResult(Struct, frozen=True):
    highest: int
    band: Band

    @property
    def critical(self) -> bool:
        return self.band is Band.CRITICAL


FORTUNE_ROLL = RollInHand({"roll": "fortune"})
"""No modifier reaches such a roll."""


def roll_dice(play: Play, roll: RollInHand, lines: Sequence[Line], adjust: int = 0) -> tuple[int, RollResult]:
    """Rolls one pool, and gives the number of its dice with their result."""
    pool = build_pool(play, roll, [*lines, *adjustment(adjust)], "dice")
    reading = play.roll(pool)
    result = RollResult(reading.highest, read_band(play, roll, reading.band))
    note_roll(play, roll, result)
    return pool.dice, result


def note_roll(play: Play, roll: RollInHand, result: RollResult) -> None:
    """Sets off the triggers that follow a roll. A fortune roll sets off only those that name it."""
    if ROLL not in play.rules.each(Awaited):
        return
    event = Event(ROLL, {**roll.facts, "band": result.band}, roll.rollers, roll=(result.highest, result.band))
    announce(play, event._replace(wanted=lambda each: "roll" in each.when) if roll is FORTUNE_ROLL else event)


@step
def build_pool(play: Play, roll: RollInHand, lines: list[Line], breakdown: str) -> Pool:
    """Sums the dice of one hand, and keeps the lines under the name `breakdown`. A group has a hand for each member."""
    return Pool(max(0, play.tally(breakdown, lines)), play.rules.die)


@step
def read_band(play: Play, roll: RollInHand, band: Band) -> Band:
    """Gives the band that counts, from the one that the dice show. It is called once for a roll."""
    return band


@step
def read_effect(play: Play, roll: RollInHand, lines: list[Line], band: Band | None) -> Effect:
    """Sums every modifier, a critical's among them, and only then clamps. A bad outcome has no effect.

    There is no `band` where the result is already among the lines, as it is in gathering information.
    """
    levels = play.tally("effect", [*lines, line(Term("bands", band), 1)] if band is Band.CRITICAL else lines)
    return Effect.ZERO if band is Band.BAD else Effect.ZERO.shifted(levels)


def with_goal(headline: Word, goal: Word) -> Word:
    return msg("{roll}: {goal}", roll=headline, goal=goal) if goal else headline
