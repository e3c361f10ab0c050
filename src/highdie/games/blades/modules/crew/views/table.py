"""Adds the crew to the frame, the table page and the journal."""

from collections.abc import Callable, Iterable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.navigation import Page
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.members import dots_owed
from highdie.games.blades.modules.crew.payoff import PAYOFF, PAYOFF_RECORD
from highdie.games.blades.modules.crew.rep import rep_needed
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.treasury import coin_limit
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.frame import own_scoundrels
from highdie.games.blades.views.history import Charted, Series
from highdie.games.blades.views.table import FirstStep, Task

CREW_PAGE = Page("crew", msg("Crew"), icon="crew", key="c", order=30)
FOUNDING_PAGE = Page("founding", tab="crew")
CREW_PRINT_PAGE = Page("crew_print", tab="crew")


class Gauge(ViewContribution, frozen=True):
    """Declares one of the crew's numbers to show under the party. `read` gives it and the most that it can be."""

    id: str
    label: Word
    read: Callable[[Play], tuple[int, int]]
    order: int


REP_GAUGE = Gauge("rep", msg("Rep"), lambda play: (min(CREW(play).rep, rep_needed(play)), rep_needed(play)), 10)
COIN_GAUGE = Gauge("coin", msg("Coin"), lambda play: (CREW(play).coin, coin_limit(play)), 40)


class Purse(Record, frozen=True):
    gauges: list[tuple[Word, int, int]]


@view_model("table/purse.html", slot="standing")
def purse(play: Play) -> Purse | None:
    gauges = play.rules.each(Gauge).values()
    return Purse([(each.label, *each.read(play)) for each in gauges]) if CREW(play).founded else None


class CrewNudges(Record, frozen=True):
    founding: bool
    paid: bool
    owed_dots: list[str]


@view_model("table/crew_nudges.html", slot="nudges", order=10)
def nudges(play: Play, viewer: Viewer) -> CrewNudges | None:
    if not (mine := own_scoundrels(play, viewer)):
        return None
    page, phase = viewer.page_name, play.state.phase
    return CrewNudges(
        founding=phase is Phase.FREE_PLAY and page not in ("founding", "create") and bool(CREW(play).founding),
        paid=phase is Phase.SCORE and page != "downtime" and bool(PAYOFF(play).payoff),
        owed_dots=[id for id in mine if page != "crew" and dots_owed(play, id)],
    )


def _found_the_crew(play: Play, _viewer: Viewer) -> Task:
    hint = CREW(play).name or msg("The whole table chooses what you are known for")
    return Task(msg("Found the crew"), hint, CREW(play).founded, page="crew")


def _rep(play: Play, scores: list[str]) -> Iterable[Series]:
    past = (PAYOFF_RECORD(play, id).rep for id in scores)
    yield Series(msg("Rep"), msg("rep marked"), CREW_NUMBERS(play).rep_boxes, [*past, CREW(play).rep])


FOUNDING_STEP = FirstStep("crew", _found_the_crew, 30)
REP_CHART = Charted("rep", _rep, 20)
