"""Adds each scoundrel's stress to the journal's charts."""

from collections.abc import Iterable

from highdie.engine.words import msg
from highdie.games.blades.modules.stress.stress import STRESS_NUMBERS, STRESS_RECORD, STRESS_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.views.history import Charted, Series


def _stress(play: Play, scores: list[str]) -> Iterable[Series]:
    for id, sheet in play.state.characters.items():
        past = [STRESS_RECORD(play, score).stress.get(id) for score in scores]
        if any(each is not None for each in past):
            now = None if sheet.retired or sheet.dead else STRESS_SHEET(play, id).stress
            yield Series(play.who(id), msg("stress marked"), STRESS_NUMBERS(play).stress_boxes, [*past, now])


STRESS_CHART = Charted("stress", _stress, 30)
