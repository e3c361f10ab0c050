"""A race between two clocks, which several games' questions ask about."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Ending, Mark, setting
from highdie.engine.state import CLOCK, ClockId
from highdie.engine.words import Word, msg

NEW_CLOCK = msg("A new one")
ENDINGS = {
    "progress": Ending(msg("Progress first")),
    "both": Ending(msg("Same roll"), Band.PARTIAL),
    "danger": Ending(msg("Danger first"), Band.BAD),
}


def _running(*, danger: bool) -> Callable[[AnyPlay], str | None]:
    """Finds the scene's first clock of one sort that is neither full nor hiding how full it is."""

    def find(play: AnyPlay) -> str | None:
        clocks = ((id, each) for id, each in CLOCK.all(play).items() if each.danger == danger)
        shown = ((id, each) for id, each in clocks if not (each.archived or each.aside or each.hide_progress))
        return next((id for id, each in shown if each.filled < each.size), None)

    return find


ProgressClock = Annotated[ClockId | None, setting(msg("Progress clock"), blank=NEW_CLOCK, usual=_running(danger=False))]
DangerClock = Annotated[ClockId | None, setting(msg("Danger clock"), blank=NEW_CLOCK, usual=_running(danger=True))]
ProgressSize = Annotated[int, setting(msg("Progress segments"), 2, 24, unless="progress_clock")]
DangerSize = Annotated[int, setting(msg("Danger segments"), 2, 24, unless="danger_clock")]


class Race(NamedTuple):
    """The ids of the two clocks that race."""

    progress: str
    danger: str

    def winner(self, play: AnyPlay) -> str | None:
        """Gives one of `ENDINGS`, once a clock is full."""
        won, lost = is_full(play, self.progress), is_full(play, self.danger)
        return "both" if won and lost else "progress" if won else "danger" if lost else None

    def marks(self, play: AnyPlay) -> list[Mark]:
        return [
            Mark("progress", _called(play, self.progress, msg("Progress")), CLOCK(play, self.progress).filled),
            Mark("danger", _called(play, self.danger, msg("Danger")), CLOCK(play, self.danger).filled),
        ]


def a_race(play: AnyPlay, ours: str | None, progress: int, theirs: str | None, danger: int) -> Race:
    """Gives a race of the clocks that are named, with a new one of some size for each that is not."""
    if ours and ours == theirs:
        raise Malformed(msg("A race takes two different clocks."))
    return Race(a_clock(play, ours, progress), a_clock(play, theirs, danger, danger=True))


def a_clock(play: AnyPlay, clock: str | None, size: int, *, danger: bool = False) -> str:
    return clock or CLOCK.new(play).set(size=size, danger=danger).id


def is_full(play: AnyPlay, clock: str) -> bool:
    return CLOCK(play, clock).filled == CLOCK(play, clock).size


def _called(play: AnyPlay, clock: str, otherwise: Word) -> Word:
    return CLOCK(play, clock).name or otherwise
