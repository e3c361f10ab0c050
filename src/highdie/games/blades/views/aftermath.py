"""Builds the view models of what follows a score, and of leaving a phase."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.levels import Band
from highdie.engine.schema import Record
from highdie.engine.viewer import Look, PromptView, Viewer, Warned
from highdie.engine.words import Word, msg
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase

Choice = tuple[str, Word]


def scoundrel_choices(play: Play, ids: Iterable[str]) -> list[Choice]:
    return [(id, play.who(id)) for id in ids]


class Flow(Record, frozen=True):
    steps: list[str]
    behind: list[str]
    now: str
    step: str
    """The reader is looking at this step."""
    score: str
    aside: bool
    """The page was asked for one step, and does not follow the table."""


@view_model("aftermath/flow.html")
def flow(play: Play, step: str = "") -> Flow | None:
    state = play.state
    if not (steps := list(play.rules.each(Stage))):
        return None
    now = state.aftermath.step if state.aftermath.step in steps else steps[0]
    past = state.scores.get(state.aftermath.score)
    score = (past and past.name) or (state.score.name if state.phase is Phase.SCORE else "")
    return Flow(steps, steps[: steps.index(now)], now, step if step in steps else now, score, bool(step))


@view_model("pages/downtime.html")
def page(play: Play, viewer: Viewer) -> Record:
    if not play.rules.each(Stage):
        viewer.go("table")
    return Record()


class Onward(Record, frozen=True):
    step: str
    move: Mapping[str, object]
    there: bool
    """The table is at that step already."""


@view_model("aftermath/onward.html")
def onward(play: Play, viewer: Viewer, here: str, done: object = False) -> Onward | None:
    """Leads on from a step. Until that is done it is a skip, which only the GM is offered."""
    stages, now = list(play.rules.each(Stage).values()), play.state.aftermath.step
    later = stages[[each.id for each in stages].index(here) + 1 :]
    if not (stage := next((each for each in later if each.due(play)), None)):
        return None
    turn = {"move": "go_to_step", "step": stage.id}
    if not viewer.gm and not (done and now == here and not viewer.preview(turn).objection):
        return None
    opening = stage.opening(play)
    return Onward(stage.id, {"move": "batch", "moves": [turn, {"move": opening}]} if opening else turn, now == stage.id)


class Slips(Record, frozen=True):
    prompts: list[PromptView]


@view_model("aftermath/slips.html")
def slips(_play: Play, viewer: Viewer, kinds: list[str], most: int | None = None) -> Slips:
    """Lists the open prompts of some kinds, or the oldest few."""
    return Slips([each for each in viewer.prompts if each["prompt"] in kinds][:most])


class Outcomes(Record, frozen=True):
    parts: list[tuple[str, str, Fraction]]


@view_model("aftermath/odds.html")
def outcomes(_play: Play, look: Look) -> Outcomes | None:
    """Labels the chance of each band with what it would bring."""
    if not (look.has_odds and look.hands):
        return None
    ends = {band.value: look.given("result.band", band.value) for band in Band}
    return Outcomes([(band, end.outcome, look.chance("result.band", band)) for band, end in ends.items() if end])


class PhaseNote(ViewContribution, frozen=True):
    """Adds a note for the GM on leaving a phase. Its words are blank while it does not apply."""

    id: str
    words: Callable[[Play], Word]


class PhaseChange(Record, frozen=True):
    grave: list[Warned]
    """These warnings are about one scoundrel, as a trauma is."""
    notes: list[Word]
    leaving: Word


@view_model("blades/phase_change.html")
def phase_change(play: Play, look: Look) -> PhaseChange:
    notes: list[Word] = [each.text for each in look.warnings if not each.character]
    if play.state.phase is Phase.SCORE:
        notes.append(msg("Setups and last rolls lapse."))
    notes += filter(None, (each.words(play) for each in play.rules.each(PhaseNote).values()))
    endings = {Phase.DOWNTIME: msg("End downtime"), Phase.SCORE: msg("End the score")}
    grave = [each for each in look.warnings if each.character]
    return PhaseChange(grave, notes, endings.get(play.state.phase, msg("Change the phase")))
