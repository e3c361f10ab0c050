"""Builds the view model of a demo table's guide, which reads how far the newcomer has come from the log."""

from itertools import takewhile

from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.state import Tour
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, msg


class Progress(Record, frozen=True):
    tour: Tour
    steps: list[tuple[Word, bool]]
    """This holds each step's name, and whether it has been done."""
    now: str
    """This is the step to suggest. It is `answer` while a slip waits, and `invite` once all are done."""


@view_model("parts/guide.html")
def progress(play: AnyPlay, viewer: Viewer) -> Progress | None:
    """Finds which steps are done. A table with no guide reads nothing else, so no move draws this again."""
    if not (guide := play.state.guide):
        return None
    if any(each.move not in play.rules.moves for each in (guide.tour.roll, guide.tour.consequence)):
        return None
    tour, since = guide.tour, takewhile(lambda entry: entry["seq"] > guide.since, viewer.entries())
    made = {step["move"] for entry in since if entry["stands"] for step in entry["steps"]}
    handout = play.state.handouts.get(tour.handout)
    done = {
        "roll": tour.roll.move in made,
        "consequence": not made.isdisjoint(tour.answers),
        "handout": not (handout and handout.secret),
    }
    now = "answer" if viewer.waiting() else next((step for step in done if not done[step]), "invite")
    return Progress(tour, list(zip((msg("Roll"), msg("Consequence"), msg("Handout")), done.values(), strict=True)), now)
