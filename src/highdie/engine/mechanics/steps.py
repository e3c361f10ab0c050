"""A game wraps these steps, to settle what a pack's rules leave to it."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from highdie.engine.levels import Band
from highdie.engine.mechanics.names import Holder
from highdie.engine.modifiers import Facts, Line, ModifierSource
from highdie.engine.moves import step
from highdie.engine.schema import Record

GamesPlay = Any
"""A game's wrapper takes the game's own kind of play, which this package cannot name."""


class MoveRolled(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band


@step
def in_play(play: GamesPlay) -> list[str]:
    """Gives the characters whom `each` and an ability's triggers reach."""
    return list(play.state.characters)


@step
def check_able(play: GamesPlay, character: str) -> None:
    """Refuses a character who can make no move."""


@step
def held_by(play: GamesPlay, character: str | None) -> Iterable[ModifierSource]:
    """Gives the entries that a character holds, or without one those that reach everyone."""
    return ()


@step
def standing_facts(play: GamesPlay) -> Facts:
    """Gives the facts that any trigger may ask about."""
    return {}


@step
def options_taken(play: GamesPlay, character: str | None) -> Collection[str]:
    """Gives what the move in hand has turned on: for one character, or without one for anybody."""
    taken: Collection[str] = getattr(play.params, "use", ())
    return taken


@step
def given_start(play: GamesPlay, holder: Holder, track: str) -> int | None:
    """Gives a track's starting value on one sheet, if a playbook or the like has one for it."""
    return None


@step
def bands_of(play: GamesPlay) -> tuple[Band, ...]:
    """Gives the results that a roll can have, from the worst."""
    return tuple(Band)


@step
def roll_for_move(
    play: GamesPlay, character: str | None, facts: Facts, lines: Sequence[Line], use: Collection[str], adjust: int
) -> MoveRolled:
    """Rolls the dice of a pack's move."""
    dice, reading = play.roll_pool(lines, adjust)
    return MoveRolled(dice=dice, highest=reading.highest, band=reading.band)


@step
def face_consequence(play: GamesPlay, character: str, prompt: str | None, rolling: bool) -> str | None:
    """Gives the waiting consequence that a move answers. With none, the GM has said it aloud."""
    return None


@step
def reduce_consequence(play: GamesPlay, character: str, prompt: str | None, by: int) -> None:
    """Takes levels off a waiting consequence, by default the oldest."""
