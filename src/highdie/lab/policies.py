"""Lays a policy out as grids, which a terminal and a page each draw in their own way."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, groupby, product
from string import ascii_uppercase
from typing import NamedTuple

from highdie.engine.levels import Band
from highdie.engine.questions import Mark
from highdie.engine.words import Term, Word, msg
from highdie.lab.figures import Figure, Row, Series
from highdie.lab.forecasts import BestPlay
from highdie.lab.forecasts.best_play import Decision

USUAL_SIGN, MIXED_SIGN = "·", "?"
MIXED = msg("It depends on more than is shown")
_Cell = tuple[int | str, int | str]


class Sign(NamedTuple):
    """A sign is the symbol that stands for a choice in a grid."""

    letter: str
    label: Word
    rank: int
    """This is the choice's number, where 0 is making no choice."""


class Panel(NamedTuple):
    """Holds the policy at one value of each mark but the first two."""

    title: Word
    across: Sequence[int | str]
    down: Sequence[int | str]
    cells: dict[_Cell, Sign]
    """The cells are keyed by the value across and the value down. A state that play cannot reach has none."""
    here: _Cell | None
    """This is the cell of the choice that is to be made now, if that is in this panel."""


class PolicyFigure(NamedTuple):
    across: Word
    down: Word
    signs: Sequence[Sign]
    panels: Sequence[Panel]
    plain: Sequence[Word]
    """These are sentences that replace the panels which would hold one choice throughout."""


class _Grid(NamedTuple):
    marks: Sequence[Mark]
    shown: dict[_Cell, Sign] | Sign
    """One sign stands for a grid that has no other."""
    here: _Cell | None


def policy_figure(best: BestPlay) -> PolicyFigure | None:
    """Gives None if there is never a choice to make."""
    if not (policy := best.policy):
        return None
    signs = _signs(best)
    across = sorted({each.marks[0].value for each in policy})
    mixed, first = Sign(MIXED_SIGN, MIXED, -1), policy[0] if best.now else None
    grids = []
    for rest, group in groupby(sorted(policy, key=_rest), _rest):
        decisions, cells = list(group), dict[_Cell, Sign]()
        for each in decisions:
            sign = signs[each.choice]
            cells[_cell(each)] = sign if cells.get(_cell(each), sign) is sign else mixed
        if rest and all(each.choice == decisions[0].choice for each in decisions):
            grids.append(_Grid(decisions[0].marks[2:], signs[decisions[0].choice], None))
        else:
            grids.append(_Grid(decisions[0].marks[2:], cells, _cell(first) if first and _rest(first) == rest else None))
    panels, plain = [], []
    for marks, shown, here in _joined(grids):
        if isinstance(shown, Sign):
            plain.append(msg("{situation}: {choice}.", situation=_title(marks), choice=shown.label))
        else:
            panels.append(Panel(_title(marks), across, sorted({y for _, y in shown}), shown, here))
    drawn = {sign.letter for each in panels for sign in each.cells.values()}
    key = [each for each in (*signs.values(), mixed) if each.letter in drawn]
    return PolicyFigure(policy[0].marks[0].label, policy[0].marks[1].label, key, panels, plain)


def endings_figure(best: BestPlay) -> Figure:
    """Gives the endings with best play, beside those with no choice made."""
    both = best.outlook, best.without_choices
    rows = [
        Row(id, end.label, [each.endings[id] for each in both], end.tone) for id, end in best.dilemma.endings.items()
    ]
    if any(each.unsettled for each in both):
        rows.append(Row("unsettled", msg("Not settled"), [each.unsettled for each in both], "open"))
    series = [Series("best", msg("Best play")), Series(*best.dilemma.baseline)]
    return Figure("ending", msg("How it ends"), "shares", series, rows)


def advice(best: BestPlay, percent: Callable[[Fraction], str]) -> list[Word]:
    """Gives the sentences that lead an answer: what to do now, what that is worth, and what it risks."""
    now = [msg("Now: {choice}.", choice=best.labels[next(iter(best.now))])] if best.now else []
    worth = msg(
        "{ending}: {chance} with best play. {baseline}: {usual}.",
        ending=best.dilemma.endings[best.dilemma.wanted].label,
        chance=percent(best.chance),
        baseline=best.dilemma.baseline[1],
        usual=percent(best.baseline),
    )
    usual, chances = best.without_choices.endings, best.outlook.endings
    risks = [
        msg("The price: {ending}, {chance}.", ending=each.label, chance=percent(chances[id]))
        for id, each in best.dilemma.endings.items()
        if each.tone is Band.BAD and chances[id] > usual[id]
    ]
    return [*now, worth, *risks]


def _signs(best: BestPlay) -> dict[str, Sign]:
    (usual, label), *others = best.labels.items()
    taken = {each.choice for each in best.policy}
    letters = map("".join, chain(ascii_uppercase, product(ascii_uppercase, repeat=2)))
    chosen = [each for each in others if each[0] in taken]
    return {usual: Sign(USUAL_SIGN, label, 0)} | {
        id: Sign(next(letters), words, rank) for rank, (id, words) in enumerate(chosen, 1)
    }


def _joined(grids: Sequence[_Grid]) -> Iterator[_Grid]:
    """Gives one grid for each run of equal ones whose first mark counts up by one, as in "Stress 1–4"."""
    runs: list[list[_Grid]] = []
    for grid in grids:
        if run := next((run for run in runs if _follows(run[-1], grid)), None):
            run.append(grid)
        else:
            runs.append([grid])
    for first, *others in runs:
        if others:
            span = first.marks[0]._replace(value=f"{first.marks[0].value}–{others[-1].marks[0].value}")
            yield first._replace(marks=[span, *first.marks[1:]])
        else:
            yield first


def _follows(earlier: _Grid, grid: _Grid) -> bool:
    (before, *same), (mark, *rest) = earlier.marks, grid.marks
    counts_up = isinstance(before.value, int) and mark.value == before.value + 1
    return counts_up and (same, earlier.shown, earlier.here) == (rest, grid.shown, grid.here)


def _rest(decision: Decision) -> list[int | str]:
    return [each.value for each in decision.marks[2:]]


def _cell(decision: Decision) -> _Cell:
    return decision.marks[0].value, decision.marks[1].value


def _title(marks: Sequence[Mark]) -> Word:
    each = (
        Term(mark.terms, str(mark.value)) if mark.terms else msg("{track} {n}", track=mark.label, n=mark.value)
        for mark in marks
    )
    return msg("{situation}", situation=tuple(each))
