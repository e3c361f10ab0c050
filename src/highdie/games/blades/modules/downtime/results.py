"""Applies the result of an activity's roll. A raised result brings only what the roll has not brought already."""

from collections.abc import Callable, Collection

from highdie.engine.levels import Band
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.schema import Record, replace
from highdie.engine.words import Message, Word, msg
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, ActivityRoll
from highdie.games.blades.moves.roller import EXERTED
from highdie.games.blades.play import Play
from highdie.games.blades.targets import RollKind


class ActivityResult(Record, frozen=True, kw_only=True):
    character: str
    dice: int
    highest: int
    band: Band
    """The band, after abilities and coin have raised it."""
    ticks: int | None = None
    """Segments of a clock, or heat cleared."""
    quality: int | None = None
    stress: int | None = None
    overindulged: bool | None = None


Settled = tuple[int, ActivityResult, Word]
"""This holds how much the roll has now brought in all, the move's result, and the outcome for the log."""


class ActivityRollKind(RollKind, frozen=True, kw_only=True):
    """Declares the roll of an activity, with how its result is applied and how far coin can raise it."""

    kind = "activity_rolls"
    settle: Callable[[Play, str, ActivityRoll, ActivityResult], Settled]
    best: Band = Band.CRITICAL
    """Up to this band, each level costs one coin."""
    price_beyond: Callable[[Play], int | None] = lambda _play: None
    to_gain: Callable[[Play, str], object] = lambda _play, _character: True
    """Says whether a better result would still do the scoundrel any good."""
    facts: Collection[str] | None = ()
    targets: Collection[str] | None = ("dice", "result_level")


ON_AN_ACTION = (*EXERTED, "result_level")
"""An activity that rolls an action reads these targets."""


RESULT_TICKS = NamedFormula("result_ticks", msg("Ticks for an activity's result"), sheets=(), roll=True)


def kind_of(play: Play, roll: ActivityRoll) -> ActivityRollKind:
    return play.item(ActivityRollKind, roll.activity, msg("activity"))


def settle_activity(play: Play, character: str, roll: ActivityRoll, headline: Word) -> ActivityResult:
    """Applies a roll as it now stands, and keeps it as the scoundrel's last."""
    done = ActivityResult(character=character, dice=roll.dice, highest=roll.highest, band=roll.band)
    DOWNTIME.at(play, character).set(last=roll)
    applied, done, outcome = kind_of(play, roll).settle(play, character, roll, done)
    DOWNTIME.at(play, character).set(last=replace(DOWNTIME(play, character).last or roll, applied=applied))
    play.tell(headline, outcome)
    return done


def result_ticks(play: Play, roll: ActivityRoll) -> int:
    return max(0, as_rolled(play, roll).formula(RESULT_TICKS.id)) if roll.fixed is None else roll.fixed


def as_rolled(play: Play, roll: ActivityRoll, character: str | None = None) -> Scope:
    """Gives the scope for a formula about an activity's roll. A raised result counts as the lowest die of its band."""
    return Scope.of(play, character).rolled(counted_die(play, roll), roll.band)


def counted_die(play: Play, roll: ActivityRoll) -> int:
    return max(roll.highest, play.rules.die.lowest(roll.band))


def result_quality(roll: ActivityRoll) -> int:
    return max(0, roll.base + roll.level - Band.PARTIAL.rank) if roll.fixed is None else roll.fixed


def too_poor(minimum: int) -> Message:
    return msg("That will not do: it needs quality {minimum}", minimum=minimum)
