"""Lists what a GM who is moving a campaign in has done, and what is left."""

from collections.abc import Callable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.navigation import Page
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Source
from highdie.games.blades.views.table import Task, bring_players

MOVING_PAGE = Page("moving", msg("Move a campaign in"), tab="table", order=95, gm_only=True)
HISTORY_PAGE = Page("copy_history", tab="table")


class MovingStep(ViewContribution, frozen=True):
    """Adds an item to the GM's list for moving in. It is left out where the table lacks its `move`."""

    id: str
    task: Callable[[Play, Viewer], Task | None]
    order: int
    move: str


def _files(play: Play, _viewer: Viewer) -> Task | None:
    if play.state.moving_from in (None, Source.PAPER):
        return None
    # The system's zip comes before the world, and does not finish the step.
    done = bool(play.state.characters or (play.state.own_packs and play.state.moving_from is not Source.FOUNDRY))
    return Task(msg("Import your files"), msg("You see what would come in before anything is written."), done, "files")


def _scoundrels(play: Play, _viewer: Viewer) -> Task:
    names = tuple(map(play.who, play.scoundrels()))
    hint = msg("{names}", names=names) if names else msg("One page for each. Players can type their own.")
    return Task(msg("Copy in the scoundrels"), hint, bool(names), page="copy_scoundrel")


def _history(play: Play, _viewer: Viewer) -> Task:
    nights, scores = play.state.earlier_nights, sum(each.earlier for each in play.state.scores.values())
    told = (counted("{n} night", "{n} nights", nights), counted("{n} past score", "{n} past scores", scores))
    hint: Word = (
        msg("{names}", names=told) if nights or scores else msg("The nights that you have played, and the scores")
    )
    return Task(msg("The story so far"), hint, bool(nights or scores), page="copy_history")


FILES_STEP = MovingStep("files", _files, 10, "bring_in")
SCOUNDRELS_STEP = MovingStep("scoundrels", _scoundrels, 20, "copy_scoundrel")
HISTORY_STEP = MovingStep("history", _history, 70, "copy_history")
PLAYERS_STEP = MovingStep("players", bring_players, 80, "move_in")


class Moving(Record, frozen=True):
    tasks: list[Task]
    current: Task | None
    done: int


@view_model("moving/tasks.html")
def moving(play: Play, viewer: Viewer) -> Moving:
    steps = [each for each in play.rules.each(MovingStep).values() if each.move in play.rules.moves]
    tasks = [task for each in steps if (task := each.task(play, viewer))]
    return Moving(tasks, next((each for each in tasks if not each.done), None), sum(each.done for each in tasks))
