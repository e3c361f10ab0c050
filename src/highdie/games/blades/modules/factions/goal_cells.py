"""Reads a faction's goals from the cells of a list, where a clock is written as `3/8`."""

import re
from collections.abc import Iterable
from enum import StrEnum

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.schema import Record, replace
from highdie.engine.words import in_sense, msg
from highdie.games.blades.modules.factions.list_words import any_of, spellings

_OUT_OF = in_sense("typed in a clock", "of, out of")
_NUMBER = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_DATE = re.compile(r"\d+[-/. ]\w+[-/. ]\d+|\d+[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3,4}-\d+")
_FEWEST_SEGMENTS, _MOST_SEGMENTS = 2, 24


class GoalColumn(StrEnum):
    GOAL = "goal"
    SIZE = "size"
    """A number alone is the clock's size."""
    FILLED = "filled"
    """A number alone is how full it is."""


class ListedGoal(Record, frozen=True):
    name: str
    filled: int = 0
    size: int = 8


def _clock() -> str:
    return rf"[(\[]?(\d{{1,3}}) ?{any_of(['/', *spellings(_OUT_OF)])} ?(\d{{1,3}})[)\]]?"


def _only_a_clock(cell: str) -> re.Match[str] | None:
    return re.fullmatch(f"'?{_clock()}", cell, re.IGNORECASE)


def _last_clock(cell: str) -> re.Match[str] | None:
    return re.search(rf"(?<![\d/]){_clock()}\Z", cell, re.IGNORECASE)


def is_clock(cell: str) -> bool:
    return bool(_only_a_clock(cell))


def ends_in_clock(cell: str) -> bool:
    return bool(_last_clock(cell))


def goals_in(cells: Iterable[tuple[GoalColumn, str]]) -> tuple[ListedGoal, ...]:
    """Gives a row's goals. A cell that is only a clock or a number belongs to the goal before it."""
    goals: list[ListedGoal] = []
    for column, cell in cells:
        whole, number = _only_a_clock(cell), _NUMBER.fullmatch(cell)
        if (whole or number) and not goals:
            goals.append(ListedGoal(""))
        if whole:
            goals[-1] = replace(goals[-1], filled=int(whole[1]), size=int(whole[2]))
        elif number and column is GoalColumn.FILLED:
            goals[-1] = replace(goals[-1], filled=int(number[1]))
        elif number:
            goals[-1] = replace(goals[-1], size=int(number[1]))
        elif column is not GoalColumn.GOAL and _DATE.fullmatch(cell):
            problem = msg("“{cell}” is a clock that a spreadsheet took for a date. Write it as “3 of 8”.", cell=cell)
            raise Malformed(problem)
        elif column is not GoalColumn.GOAL and goals and not ends_in_clock(cell):
            raise Malformed(msg("“{cell}” is not a clock, such as 3/8.", cell=cell[: limits.NAME]))
        else:
            goals += map(_goal, _each_goal(cell))
    return tuple(map(_checked, goals))


def _each_goal(cell: str) -> list[str]:
    """Splits a cell into its goals, at line breaks and at a semicolon after a clock."""
    return [each.strip() for each in re.split(r"\n|(?<=[\d)\]]);", cell) if each.strip()]


def _goal(text: str) -> ListedGoal:
    if clock := _last_clock(text):
        return ListedGoal(text[: clock.start()].rstrip(" :,-–"), int(clock[1]), int(clock[2]))
    return ListedGoal(text)


def _checked(goal: ListedGoal) -> ListedGoal:
    if not _FEWEST_SEGMENTS <= goal.size <= _MOST_SEGMENTS or goal.filled > goal.size:
        text = msg(
            "{filled}/{size} is not a clock. One has {least} to {most} segments, and no more than those are filled.",
            filled=goal.filled,
            size=goal.size,
            least=_FEWEST_SEGMENTS,
            most=_MOST_SEGMENTS,
        )
        raise Malformed(text)
    return goal
