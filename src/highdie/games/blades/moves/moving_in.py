"""Moving a running campaign in: where it comes from, and the nights and scores that are behind it."""

from highdie.engine.errors import Refused
from highdie.engine.moves import GM, move
from highdie.engine.schema import Count, Name, Record, Text
from highdie.engine.words import counted, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.night import NIGHT
from highdie.games.blades.sheets.past_score import PAST_SCORE
from highdie.games.blades.sheets.table import BLADES_TABLE, Source

_BEGINS = {
    Source.PAPER: msg("The group is moving in from paper"),
    Source.FOUNDRY: msg("The group is moving in from Foundry"),
    Source.FILE: msg("The group is moving in from a file"),
}


class EarlierScore(Record, frozen=True, kw_only=True):
    name: Name = ""
    target: Name = ""
    notes: Text = ""


@move(by=GM)
def move_in(play: Play, source: Source | None = None) -> None:
    """Shows the GM what is left to bring from a `source`. Without one, or once a night starts, that list goes."""
    BLADES_TABLE.at(play).set(moving_from=source)
    play.tell(_BEGINS[source] if source else msg("The group has moved in"))


@move(by=GM)
def copy_history(play: Play, nights: Count | None = None, scores: tuple[EarlierScore, ...] = ()) -> None:
    """Says how many `nights` were played before this table, and adds scores from them, oldest first.

    Whatever has been played here is numbered after those.
    """
    written = [each for each in scores if (each.name + each.target + each.notes).strip()]
    if not written and nights in (None, play.state.earlier_nights):
        raise Refused("nothing_written", msg("Say how many nights you have played, or write in a score."))
    play.tell(msg("The story so far is written in"))
    if nights is not None:
        _count_nights(play, nights)
    if written:
        _add_scores(play, written)


def _count_nights(play: Play, nights: int) -> None:
    shift = nights - play.state.earlier_nights
    for id, night in play.state.nights.items():
        NIGHT.at(play, id).set(number=max(1, night.number + shift))
    BLADES_TABLE.at(play).set(earlier_nights=nights)


def _add_scores(play: Play, scores: list[EarlierScore]) -> None:
    last = max((each.number for each in play.state.scores.values() if each.earlier), default=0)
    for id, played in play.state.scores.items():
        if played.number > last:
            PAST_SCORE.at(play, id).set(number=played.number + len(scores))
    for number, each in enumerate(scores, last + 1):
        score = PAST_SCORE.new(play).set(number=number, earlier=True)
        score.set(name=each.name.strip(), target=each.target.strip(), notes=each.notes.strip())
    play.remark(counted("{n} past score", "{n} past scores", len(scores)))
