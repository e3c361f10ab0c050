"""Keeps the record of a score as its aftermath unfolds."""

from msgspec.structs import astuple

from highdie.engine.play import made_at
from highdie.engine.words import Message
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.past_score import Takings
from highdie.games.blades.sheets.table import Phase


def record_score(play: Play) -> str:
    """Starts the record of the score in hand, or brings it up to date. Gives its id."""
    id, scores, crew = play.state.aftermath.score, play.state.scores, play.crew
    fresh, playing = id not in scores, play.state.phase is Phase.SCORE
    if fresh:
        id = play.add("scores", None, number=1 + max((each.number for each in scores.values()), default=0))
        play.change("aftermath", score=id)
    if playing or (fresh and not play.state.score.ended):
        score = play.state.score
        play.change("scores", id, name=score.name, plan=score.plan, detail=score.detail, target=score.target)
    if playing or fresh:
        play.change("scores", id, stress={each: play.sheet(each).stress for each in play.scoundrels()})
    play.change("scores", id, heat=crew.heat, wanted=crew.wanted, rep=crew.rep)
    return id


def record_payoff(play: Play, paid: Takings) -> str:
    """A second payoff for one score adds to the first."""
    id = _paid_late(play) or record_score(play)
    play.change("scores", id, heat=play.crew.heat, wanted=play.crew.wanted, rep=play.crew.rep)
    rep, coin, heat = astuple(play.state.scores[id].payoff or Takings())
    play.change("scores", id, payoff=Takings(rep=rep + paid.rep, coin=coin + paid.coin, heat=heat + paid.heat))
    return id


def record_fallout(play: Play, what: Message) -> None:
    """It belongs to the latest score, even if the GM has held it back."""
    if id := _latest(play):
        play.change("scores", id, fallout=(*play.state.scores[id].fallout, what))


def _paid_late(play: Play) -> str | None:
    """The latest score, if its downtime is over and nothing says that the crew has pulled another."""
    state, id = play.state, _latest(play)
    if id is None or state.aftermath.score or state.phase in (Phase.SCORE, Phase.DOWNTIME):
        return None
    if state.scores[id].payoff is None:
        return id
    another_night = any(night.began > (made_at(id) or 0) for night in state.nights.values())
    return id if state.score.ended and not another_night else None


def _latest(play: Play) -> str | None:
    return max(play.state.scores, key=lambda id: play.state.scores[id].number, default=None)
