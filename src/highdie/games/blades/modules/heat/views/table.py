"""Adds heat to the table page and the journal."""

from collections.abc import Iterable

from highdie.engine.words import msg
from highdie.games.blades.modules.crew.views.table import Gauge
from highdie.games.blades.modules.heat.heat import HEAT_NUMBERS, HEAT_RECORD, HEAT_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.views.history import Charted, Series


def _heat(play: Play, scores: list[str]) -> Iterable[Series]:
    points: list[int | None] = [*(HEAT_RECORD(play, id).heat for id in scores), HEAT_SHEET(play).heat]
    yield Series(msg("Heat"), msg("heat marked"), HEAT_NUMBERS(play).heat_boxes, points, danger=True)


HEAT_CHART = Charted("heat", _heat, 10)
HEAT_GAUGE = Gauge("heat", msg("Heat"), lambda play: (HEAT_SHEET(play).heat, HEAT_NUMBERS(play).heat_boxes), 20)
WANTED_GAUGE = Gauge(
    "wanted", msg("Wanted"), lambda play: (HEAT_SHEET(play).wanted, HEAT_NUMBERS(play).wanted_boxes), 30
)
