"""Moves that start and tick progress clocks."""

from highdie.engine.bargains import PriceKind
from highdie.engine.moves import ANYONE, OWNER, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Number, Record
from highdie.engine.state import CLOCK, CharacterId, ClockId
from highdie.engine.tracks import Track
from highdie.engine.words import counted, msg

CLOCK_SIZES = range(2, 25)
SIZE = Track("clocks.*.size", msg("A clock's size"), CLOCK_SIZES[-1], low=CLOCK_SIZES[0])
SEGMENTS = Track("clocks.*.filled", msg("This clock"), lambda play, id: CLOCK(play, id).size)


class Added(Record, frozen=True, kw_only=True):
    id: str


class Ticked(Record, frozen=True, kw_only=True):
    filled: int
    full: bool


@move(by=OWNER)
def add_clock(
    play: AnyPlay,
    name: Name = "",
    size: Number = 4,
    id: Id | None = None,
    filled: Number = 0,
    secret: bool = False,
    group: Name = "",
    danger: bool = False,
    character: CharacterId | None = None,
    hide_progress: bool = False,
) -> Added:
    """Starts a clock of 2 to 24 segments. With `hide_progress`, the players see its name and not how full it is."""
    if secret:
        play.keep_secret()
    if hide_progress:
        play.need_gm(msg("Only the {gm} can hide a clock's progress."))
    clock = CLOCK.new(play, id)
    clock.set(name=name, size=size, filled=filled, secret=secret, group=group, danger=danger)
    clock.set(character=character, hide_progress=hide_progress)
    play.tell(msg("A new clock starts: {clock}", clock=play.name(*clock.path)))
    return Added(id=clock.id)


@move(by=ANYONE)
def tick(play: AnyPlay, clock: ClockId, by: Number = 1) -> Ticked:
    """Fills or clears segments. A clock stops at empty and at full."""
    if CLOCK(play, clock).hide_progress:
        play.need_gm(msg("Only the {gm} can tick a clock whose progress is hidden."))
        play.keep_secret()
    play.mark(SEGMENTS, clock, by=by)
    now, name = CLOCK(play, clock), play.name("clocks", clock)
    full = now.filled == now.size
    if full:
        play.tell(msg("{clock} is full", clock=name))
    else:
        play.tell(msg("{clock} ticks", clock=name) if by > 0 else msg("{clock} winds back", clock=name))
    return Ticked(filled=now.filled, full=full)


def tick_price() -> PriceKind:
    """Makes the price of a bargain that ticks a clock, for a game to declare."""
    return PriceKind(
        "tick",
        40,
        lambda n: counted("{n} tick", "{n} ticks", n),
        lambda play, _character, price, _text: play.mark(SEGMENTS, price.clock, by=price.amount),
        on_clock=True,
    )
