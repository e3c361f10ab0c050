"""Keeps the players from learning how full a clock is, while it hides its progress."""

from typing import TypeGuard, TypeVar

from highdie.engine.data.paths import strings_in
from highdie.engine.schema import replace
from highdie.engine.state import State

S = TypeVar("S", bound=State)

_PROGRESS = ("filled", "full")
"""A result tells of a clock's progress under these names."""


def without_hidden_progress(state: S) -> S:
    emptied = {id: replace(clock, filled=0) for id, clock in state.clocks.items() if clock.hide_progress}
    return replace(state, clocks=state.clocks | emptied) if emptied else state


def tells_progress(result: object) -> TypeGuard[dict[str, object]]:
    return isinstance(result, dict) and not result.keys().isdisjoint(_PROGRESS)


def result_for_players(state: State, params: object, result: object) -> object:
    """Takes the progress out of the result of a move whose parameters name a clock that hides it."""
    hidden = any(id in state.clocks and state.clocks[id].hide_progress for id in strings_in(params))
    return result | dict.fromkeys(result.keys() & _PROGRESS) if hidden and tells_progress(result) else result
