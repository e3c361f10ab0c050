"""Builds the view models of the table page: the party, the score in hand, the night and a new table's first steps."""

from collections.abc import Callable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.schema import Record, replace
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.moves.nights import tonight
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


class Party(Record, frozen=True):
    present: list[str]
    gone: dict[str, Word]


@view_model("blades/party.html")
def party(play: Play) -> Party:
    left = {id: sheet for id, sheet in play.state.characters.items() if sheet.retired or sheet.dead}
    gone: dict[str, Word] = {id: msg("dead") if sheet.dead else msg("retired") for id, sheet in left.items()}
    return Party([id for id in play.state.characters if id not in gone], gone)


class ScoreHead(Record, frozen=True):
    plan: dict[str, str | None]
    """The plan's form starts from these parameters. There are none once the score has ended."""
    stage: str
    """The table is at this step after a score, if the game has such steps."""
    recorded: bool


def score_head(play: Play) -> ScoreHead:
    score, stages, aftermath = play.state.score, play.rules.each(Stage), play.state.aftermath
    plan = {"plan": score.plan, "detail": score.detail, "name": score.name, "target": score.target}
    return ScoreHead(
        plan={} if score.ended else plan | {"operation": score.operation},
        stage=aftermath.step if aftermath.step in stages else next(iter(stages), ""),
        recorded=aftermath.score in play.state.scores,
    )


SCORE_HEAD = view_model("blades/score.html")(score_head)
THIS_SCORE = view_model("dialogs/this_score.html")(score_head)


class Night(Record, frozen=True):
    tonight: int | None
    last: int
    """This is the number of the last night that has ended, or 0."""
    coming: int
    late: list[str]
    scoundrels: list[str]


def night(play: Play, viewer: Viewer) -> Night:
    nights, id = play.state.nights, tonight(play)
    return Night(
        tonight=nights[id].number if id else None,
        last=max((each.number for each in nights.values() if each.ended is not None), default=0),
        coming=1 + max([play.state.earlier_nights, *(each.number for each in nights.values())]),
        late=[each for each in viewer.mine if id and play.sheet(each).absent],
        scoundrels=play.scoundrels(),
    )


NIGHT = view_model("blades/night.html")(night)
START_NIGHT = view_model("dialogs/start_night.html")(night)
ATTENDANCE = view_model("dialogs/attendance.html")(night)


class Task(Record, frozen=True):
    """Describes one thing to do. It leads to a `page`, or else to a `dialog` or the form of a `move`."""

    title: Word
    hint: Word
    done: bool
    page: str = ""
    dialog: str = ""
    move: str = ""


class FirstStep(ViewContribution, frozen=True):
    """Adds an item to the list that a new table's GM works through."""

    id: str
    task: Callable[[Play, Viewer], Task]
    order: int


def bring_players(_play: Play, viewer: Viewer) -> Task:
    players = len(viewer.seats) - 1
    hint = counted("{n} has a seat", "{n} have seats", players)
    unasked = msg("They scan a code. Or skip this, and run every sheet yourself.")
    return Task(msg("Bring your players"), hint if players else unasked, bool(players), dialog="invite")


def _players_or_sheets(play: Play, viewer: Viewer) -> Task:
    task = bring_players(play, viewer)
    return replace(task, done=task.done or bool(play.scoundrels()))


def _make_scoundrels(play: Play, viewer: Viewer) -> Task:
    ready, making = len(play.scoundrels()), sum(each.creating for each in play.state.characters.values())
    hint = msg("{ready} ready", ready=ready) if ready else msg("On their own phones, or here")
    if making:
        hint = msg("{ready} ready, {making} in the making", ready=ready, making=making)
    done = not making and ready >= max(1, len(viewer.seats) - 1)
    return Task(msg("Everyone makes a scoundrel"), hint, done, page="scoundrels")


def _pick_a_job(_play: Play, _viewer: Viewer) -> Task:
    hint = msg("A target and a way in. The rest is found out in play.")
    return Task(msg("Pick the first job"), hint, done=False, move="plan_score")


PLAYERS_STEP = FirstStep("players", _players_or_sheets, 10)
SCOUNDRELS_STEP = FirstStep("scoundrels", _make_scoundrels, 20)
JOB_STEP = FirstStep("job", _pick_a_job, 90)


class NextStep(Record, frozen=True):
    tasks: list[Task]
    current: Task | None
    hint: Word
    asks: bool
    """The GM is asked whether the group is starting fresh or moving in."""
    moving: bool


@view_model("blades/next_step.html")
def next_step(play: Play, viewer: Viewer) -> NextStep:
    state = play.state
    begun = state.scores or state.score.plan or state.earlier_nights
    fresh = viewer.gm and not (state.solo or begun) and state.phase is Phase.FREE_PLAY
    asks = fresh and not state.nights and "move_in" in play.rules.moves
    moving = viewer.gm and state.moving_from is not None and state.phase is Phase.FREE_PLAY
    tasks = [each.task(play, viewer) for each in play.rules.each(FirstStep).values()] if fresh else []
    tasks = [each for each in tasks if not each.move or each.move in play.rules.moves]
    return NextStep(tasks, next((each for each in tasks if not each.done), None), _hint(play), asks, moving)


def _hint(play: Play) -> Word:
    """Says how to go on, until the table has made its first roll."""
    if play.state.scores or any(each.last_roll for each in play.state.characters.values()):
        return msg("The next roll lands here.")
    if play.seat.is_gm and play.state.phase is Phase.PLANNING:
        return msg("Once there is a plan, one engagement roll cuts to the first obstacle.")
    if play.seat.is_gm and play.state.phase is Phase.SCORE:
        return msg(
            "Describe an obstacle and ask what they do. "
            "They roll from their sheets, and you name the price of a 5 or less."
        )
    return msg("The next roll lands here. To make one, open a sheet and tap an action.")
