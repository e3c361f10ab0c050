"""Compares the odds of one move under several set-ups."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.data.changes import differences
from highdie.engine.data.paths import Path
from highdie.engine.questions import LAST_ROLL, Choice, Measure, Odds, Scenario
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.odds import Outcomes
from highdie.engine.schema import JsonObject
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word
from highdie.lab.stopping import check_cancelled

MEASURES = 12
"""This is the most paths that are picked when none is named, and that a page shows."""


class Comparison(NamedTuple):
    setups: Mapping[str, Scenario]
    measures: Sequence[Measure]
    odds: dict[str, dict[str, Odds]]
    """The odds are keyed by set-up, and then by path."""
    alarming: dict[str, set[object]]
    """For each path, these are the values at which its measure's alarm is sure to be true."""
    finding: Word = ""


def compare(ledger: Ledger, choice: Choice) -> Comparison:
    tried = {}
    for name, setup in choice.setups.items():
        check_cancelled()
        tried[name] = with_changes(ledger, setup.changes).outcomes(setup.step, GM_SEAT)
    for outcomes in tried.values():
        outcomes.check_exact()
    measures = choice.measures or [Measure(path, path) for path in _decided(tried.values())]
    paths = [path for each in measures for path in (each.path, each.alarm) if path]
    odds: dict[str, dict[str, Odds]] = {name: {path: each.odds(path) for path in paths} for name, each in tried.items()}
    alarming = {each.path: _alarming(each, tried.values()) for each in measures if each.alarm}
    return Comparison(choice.setups, measures, odds, alarming, choice.finding(odds) if choice.finding else "")


def with_changes(ledger: Ledger, values: JsonObject) -> Ledger:
    ledger = copy(ledger)
    for path, value in values.items():
        ledger.commit(ledger.propose({"move": "set", "path": path, "value": value}, GM_SEAT, 0))
    return ledger


def _alarming(measure: Measure, tried: Iterable[Outcomes]) -> set[object]:
    pairs = [pair for outcomes in tried for pair in outcomes.odds(measure.path, measure.alarm)]
    return {value for value, _ in pairs} - {value for value, alarm in pairs if not alarm}


def _decided(tried: Iterable[Outcomes]) -> list[str]:
    """Gives the result's fields that can differ, and then the fields of the state that can change."""
    plays = [play for outcomes in tried for play, _ in outcomes.plays]
    sights = [SeatView(play) for play in plays]
    results = [sight.at(("result",)) for sight in sights]
    paths = dict.fromkeys(path for result in results for path in _changed(("result",), results[0], result))
    for play, sight in zip(plays, sights, strict=True):
        before = SeatView(play, state=play.before)
        paths |= dict.fromkeys(
            path for part in play.touched for path in _changed(part, before.stored(part), sight.stored(part))
        )
    everywhere = [path for path in paths if all(sight.at(path) is not UNSET for sight in sights)]
    return [".".join(path) for path in everywhere[:MEASURES]] or ["result"]


def _changed(path: Path, old: object, new: object) -> Iterator[Path]:
    return (each.path for each in differences(path, old, new) if not {LAST_ROLL, "prompts"} & {*each.path})
