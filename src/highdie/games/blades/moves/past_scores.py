"""Keeps the record of a score as its aftermath unfolds."""

from highdie.engine.moves import step
from highdie.engine.words import Message
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.aftermath import AFTERMATH
from highdie.games.blades.sheets.past_score import PAST_SCORE
from highdie.games.blades.sheets.table import Phase


def record_score(play: Play) -> str:
    """Starts the record of the score in hand, or brings it up to date. Gives its id."""
    id, scores = play.state.aftermath.score, play.state.scores
    fresh, playing = id not in scores, play.state.phase is Phase.SCORE
    if fresh:
        id = PAST_SCORE.new(play).set(number=1 + max((each.number for each in scores.values()), default=0)).id
        AFTERMATH.at(play).set(score=id)
    if playing or (fresh and not play.state.score.ended):
        score = play.state.score
        PAST_SCORE.at(play, id).set(name=score.name, plan=score.plan, detail=score.detail, target=score.target)
    if playing or fresh:
        record_scoundrels(play, id)
    record_standing(play, id)
    return id


@step
def record_scoundrels(play: Play, score: str) -> None:
    """Writes into a past score how the scoundrels stood as it ended."""


@step
def record_standing(play: Play, score: str) -> None:
    """Writes into a past score how the crew as a whole stands now."""


def record_fallout(play: Play, what: Message) -> None:
    """Adds a line to the record of the latest score, even if the GM has held its trouble back."""
    if id := latest_score(play):
        PAST_SCORE.at(play, id).set(fallout=(*play.state.scores[id].fallout, what))


def latest_score(play: Play) -> str | None:
    return max(play.state.scores, key=lambda id: play.state.scores[id].number, default=None)
