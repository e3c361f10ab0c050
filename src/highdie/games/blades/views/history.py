"""Builds the view models of the recap and of the journal."""

from collections.abc import Callable, Iterable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.journal import score_results
from highdie.games.blades.play import Play
from highdie.games.blades.recap import Recap, recap


class LastTime(Record, frozen=True):
    recap: Recap | None


@view_model("blades/recap.html")
def last_time(play: Play) -> LastTime:
    return LastTime(recap(play))


class Series(Record, frozen=True):
    title: Word
    unit: Word
    top: int
    points: list[int | None]
    """There is one for each past score, and then one for now. None is a gap."""
    danger: bool = False


class Charted(ViewContribution, frozen=True):
    """Adds lines to the journal's charts. `series` is given the ids of the past scores, oldest first."""

    id: str
    series: Callable[[Play, list[str]], Iterable[Series]]
    order: int


class Journal(Record, frozen=True):
    results: dict[str, list[Word]]
    """Each past score, newest first, has what it brought in."""
    labels: list[Word]
    series: list[Series]


@view_model("blades/journal.html")
def journal(play: Play) -> Journal:
    scores = play.state.scores
    ids = sorted(scores, key=lambda id: scores[id].number)
    charted = [id for id in ids if not scores[id].earlier]
    lines = [line for each in play.rules.each(Charted).values() for line in each.series(play, charted)]
    return Journal(
        results={id: score_results(play, id) for id in reversed(ids)},
        labels=[*(str(scores[id].number) for id in charted), msg("now")],
        series=lines if charted else [],
    )


class PastScore(Record, frozen=True):
    path: str
    id: str


@view_model("dialogs/past_score.html")
def past_score(play: Play, id: str) -> PastScore | None:
    return PastScore(f"scores.{id}", id) if id in play.state.scores else None
