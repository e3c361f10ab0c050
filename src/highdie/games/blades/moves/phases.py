"""The round of play: free play, planning and the score, with any phase that a module adds."""

from collections.abc import Callable

from highdie.engine.hooks import Contribution
from highdie.engine.moves import ANYONE, GM, ONCE, move, step
from highdie.engine.schema import Name
from highdie.engine.words import Term, msg
from highdie.games.blades.content.scoundrel import PlanId
from highdie.games.blades.moves.aftermath import clear_aftermath, first_stage
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.past_scores import record_score
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.score import SCORE
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.sheets.table import BLADES_TABLE, Phase


class PhaseRule(Contribution, frozen=True):
    """A phase that this table plays. Its name is among the packs' `phases`."""

    kind = "phases"
    id: str
    order: int
    begin: Callable[[Play], None] | None = None
    """The move that begins the phase, if it has one of its own."""


FREE_PLAY_PHASE = PhaseRule(Phase.FREE_PLAY.value, 10)
PLANNING_PHASE = PhaseRule(Phase.PLANNING.value, 20)
SCORE_PHASE = PhaseRule(Phase.SCORE.value, 30)


@move(by=GM, aloud=True)
def set_phase(play: Play, phase: Phase) -> None:
    """Moves to a phase without its usual roll or plan. Leaving a score or downtime ends it."""
    if begin := play.item(PhaseRule, phase, msg("phase")).begin:
        begin(play)
        return
    if phase is Phase.SCORE:
        start_score(play)
    elif play.state.phase is Phase.SCORE:
        end_score(play)
    else:
        leave_phase(play)
    if phase is Phase.PLANNING:
        write_plan(play)
    BLADES_TABLE.at(play).set(phase=phase)
    play.tell(msg("Play moves on to {phase}", phase=Term("phases", phase)))


@move(by=ANYONE, aloud=True, occasion=ONCE)
def plan_score(
    play: Play,
    plan: PlanId | None = None,
    detail: Name | None = None,
    name: Name | None = None,
    target: Name | None = None,
    operation: Name | None = None,
) -> None:
    """Starts planning, or changes what is given of the plan. During a score it is a linked plan.

    In downtime a player may write the plan down, and only the GM's doing so ends downtime.
    """
    write_plan(play, plan=plan, detail=detail, name=name, target=target, operation=operation)
    if play.seat.is_gm:
        leave_phase(play)
    if play.state.phase is Phase.FREE_PLAY:
        BLADES_TABLE.at(play).set(phase=Phase.PLANNING)
    score = play.state.score
    headline = (
        msg("The crew's plan is {plan}", plan=Term("plans", score.plan))
        if score.plan
        else msg("The crew plans a score")
    )
    play.tell(headline, score.detail)


@step
def leave_phase(play: Play) -> None:
    """Returns to free play from a phase that a module has added, even if that module has since been turned off."""
    if play.state.phase not in play.rules.each(PhaseRule):
        BLADES_TABLE.at(play).set(phase=Phase.FREE_PLAY)


def write_plan(
    play: Play,
    plan: str | None = None,
    detail: str | None = None,
    name: str | None = None,
    target: str | None = None,
    operation: str | None = None,
) -> None:
    """Writes what is given on the score's sheet: a fresh one, if the last score has ended."""
    if play.state.score.ended:
        SCORE.at(play).put(type(play.state.score)())
    old = play.state.score

    def written(given: str | None, stored: str) -> str:
        return stored if given is None else given.strip()

    SCORE.at(play).set(plan=plan or old.plan, detail=written(detail, old.detail), name=written(name, old.name))
    SCORE.at(play).set(target=written(target, old.target), operation=written(operation, old.operation))


@step
def start_score(play: Play) -> None:
    """Moves to the score. A linked plan goes on with the one in hand."""
    if play.state.phase is not Phase.SCORE:
        new_score(play)
    write_plan(play)
    BLADES_TABLE.at(play).set(phase=Phase.SCORE)


@step
def new_score(play: Play) -> None:
    """Forgets the last score's aftermath, and whatever was rolled or used up beforehand."""
    clear_aftermath(play, first_stage(play))
    for character in play.scoundrels():
        lapse_reminder(play, character)
        SCOUNDREL.at(play, character).set(last_roll=None, uses={})


@step
def end_score(play: Play) -> None:
    """Setups and last rolls lapse, and limited uses come back. An open consequence still has to be answered."""
    if play.state.phase is Phase.SCORE:
        record_score(play)
    SCORE.at(play).set(ended=True)
    for character in play.state.characters:
        lapse_reminder(play, character)
        SCOUNDREL.at(play, character).set(setup=None, last_roll=None, uses={})
