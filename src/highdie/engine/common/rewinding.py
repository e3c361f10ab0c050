"""An amended roll is worked out from the sheets as they stood for it, and laid over the table as it stands."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec import UNSET, Struct, to_builtins
from msgspec.structs import asdict

from highdie.engine.common.reverting import write_back
from highdie.engine.data.changes import Change, differences
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path, overlap, value_at, with_value
from highdie.engine.dice import Dice, Faces, Roll, Throw
from highdie.engine.errors import HighdieError
from highdie.engine.history.log import Entry
from highdie.engine.moves import AnyMove
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.runtime.performing import perform, read_params
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT, State

R = TypeVar("R", bound=Hashable)

_NEVER_REWOUND = ("seat", "secret", "name", "alias")
"""Who holds a sheet, who may see it and what it is called bear on no roll."""


class _SameDice:
    """Dice that are thrown once, and give the same reading however often the move is worked out."""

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


def perform_as_it_stood(
    play: AnyPlay, move: AnyMove, params: tuple[object, object], dice: Dice, since: Sequence[Entry]
) -> object:
    """Makes a roll again as the table then stood, by putting back the changes of the entries `since`.

    `params` are the roll's old and new parameters.
    """
    present, same, (_, amended) = play.state, _SameDice(dice), params
    past = _as_it_stood(play, since)
    later = _between(past, present, _parts_in(play, since))

    def attempt(start: State) -> list[Change]:
        play.state = start
        perform(play, move, read_params(play, move, amended, GM_SEAT), same)
        return _between(start, play.state, play.touched)

    made = attempt(past)
    if not later:
        return play.frame.result
    # The table may have moved past what the change asks for, as when the teammate that it names has died.
    was_refused, refused = (_refusal(play, present, move, each, same) for each in params)
    if refused and not was_refused:
        raise refused
    # A cost is paid out of what there is now, so that stress marked since is neither lost nor let past the last box.
    if contested := [each for each in later if any(overlap(each.path, other.path) for other in made)]:
        first = play.frames.pop()
        play.state = past
        for each in contested:
            write_back(play, each.path, each.new)
        paid_now = attempt(play.state)
        if _terms(play.frame) == _terms(first):
            made = paid_now
        else:
            play.frames[-1] = first
            made = [_laid_over(present, each) for each in made]
    play.state = present
    for each in made:
        write_back(play, each.path, each.new)
    return play.frame.result


def _refusal(play: AnyPlay, state: State, move: AnyMove, data: object, dice: Dice) -> HighdieError | None:
    """Tries a move on a state, apart from the play in hand."""
    trial = type(play)(play.rules, state, play.seat, seq=play.seq, leave=play.waivers, log=play.log, seats=play.seats)
    trial.dice_limit = play.dice_limit
    try:
        perform(trial, move, read_params(trial, move, data, GM_SEAT), dice)
    except HighdieError as error:
        return error
    return None


def _terms(frame: MoveFrame) -> object:
    """Gives a roll's pool, position and effect. A flag in its result, such as a trauma, tells only of its cost."""
    result = asdict(frame.result) if isinstance(frame.result, Struct) else {}
    return frame.roll, frame.breakdowns, [each for each in result.values() if not isinstance(each, bool)]


def _laid_over(present: State, change: Change) -> Change:
    """Applies the difference to a number or a list that has changed since. Any other later value stands."""
    now, old, new = _plain(present, change.path), change.old, change.new
    if now == old:
        return change
    if all(type(each) is int or each is UNSET for each in (now, old, new)):
        now = (now or 0) + (new or 0) - (old or 0)
    elif all(isinstance(each, list | tuple) for each in (now, old, new)):
        now = [*(each for each in now if each in new or each not in old), *(e for e in new if e not in (*old, *now))]
    return Change(change.path, old, now)


def _parts_in(play: AnyPlay, entries: Iterable[Entry]) -> set[Path]:
    """Gives the sheets that the entries changed and that remain, but not those that every game has, such as clocks."""
    parts = {play.rules.part_of(change.path) for entry in entries for change in entry.full.changes}
    return {
        part
        for part in parts
        if part[0] not in State.__struct_fields__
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
    return [change for part in parts for change in differences(part, _plain(old, part), _plain(new, part))]


def _plain(state: State, path: Path) -> Json:
    return value if (value := value_at(state, path)) is UNSET else to_builtins(value)
