"""This module works a roll out from the sheets as they stood for it, and lays what it does over the table
as it stands.
"""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec import UNSET, to_builtins

from highdie.engine.common.reverting import write_back
from highdie.engine.data.changes import Change, differences
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path, overlap, value_at, with_value
from highdie.engine.dice import Dice, Faces, Roll, Throw
from highdie.engine.history.log import Entry
from highdie.engine.moves import AnyMove
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import perform, read_params
from highdie.engine.state import GM_SEAT, State

R = TypeVar("R", bound=Hashable)

_NEVER_REWOUND = ("seat", "secret", "name", "alias")
"""Who holds a sheet, who may see it and what it is called bear on no roll."""


class _SameDice:
    """These are dice that are thrown once, and give that reading however often the move is worked out."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._thrown: tuple[Any, Throw | None] | None = None

    def roll(self, roll: Roll[R]) -> tuple[R, Throw | None]:
        self._thrown = self._thrown or self._dice.roll(roll)
        return self._thrown

    def chance(self) -> Random:
        return self._dice.chance()

    def with_faces(self, *, typed: Faces | None = None, kept: Faces | None = None) -> Dice:
        return self._dice.with_faces(typed=typed, kept=kept)


def perform_as_it_stood(play: AnyPlay, move: AnyMove, data: object, dice: Dice, since: Sequence[Entry]) -> object:
    """`since` are the entries from the newest back to the roll, whose own changes have been put back."""
    present, same = play.state, _SameDice(dice)
    past = _as_it_stood(play, since)
    later = _between(past, present, _parts_in(play, since))

    def attempt(start: State) -> list[Change]:
        play.state = start
        perform(play, move, read_params(play, move, data, GM_SEAT), same)
        return _between(start, play.state, play.touched)

    made = attempt(past)
    # A cost is paid out of what there is now, so that stress marked since is neither lost nor let past the last box.
    if contested := [each for each in later if any(overlap(each.path, other.path) for other in made)]:
        play.frames.pop()
        play.state = past
        for each in contested:
            write_back(play, each.path, each.new)
        made = attempt(play.state)
    if later:
        play.state = present
        for each in made:
            write_back(play, each.path, each.new)
    return play.frame.result


def _parts_in(play: AnyPlay, entries: Iterable[Entry]) -> set[Path]:
    """Gives the characters and the game's single sheets, such as the crew, that the entries changed and that remain."""
    parts = {play.rules.part_of(change.path) for entry in entries for change in entry.full.changes}
    return {
        part
        for part in parts
        if part[0] == "characters" or (len(part) == 1 and part[0] not in State.__struct_fields__)
        if all(value_at(state, part) is not UNSET for state in (play.before, play.state))
    }


def _as_it_stood(play: AnyPlay, since: Sequence[Entry]) -> State:
    stored = {part: to_builtins(value_at(play.before, part)) for part in _parts_in(play, since)}
    for entry in since:
        for change in reversed(entry.full.changes):
            part = play.rules.part_of(change.path)
            if part not in stored or change.path[-1] in _NEVER_REWOUND:
                continue
            if within := change.path[len(part) :]:
                if isinstance(value_at(stored[part], within[:-1]), dict):
                    stored[part] = with_value(stored[part], within, change.old)
            elif change.old is not UNSET:
                stored[part] = change.old
    state: State = play.state
    for part, data in stored.items():
        state = with_value(state, part, convert(data, play.rules.part_types[part[0]]))
    return state


def _between(old: State, new: State, parts: Iterable[Path]) -> list[Change]:
    def plain(state: State, part: Path) -> object:
        return value if (value := value_at(state, part)) is UNSET else to_builtins(value)

    return [change for part in parts for change in differences(part, plain(old, part), plain(new, part))]
