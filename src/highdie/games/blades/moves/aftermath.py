"""The steps that follow a score. The modules declare them."""

from collections.abc import Callable

from highdie.engine.hooks import Contribution
from highdie.engine.moves import ANYONE, move, step
from highdie.engine.words import Term, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.aftermath import AFTERMATH, StageId


class Stage(Contribution, frozen=True):
    """One step of what follows a score. Its words are among the packs' `steps`, and its template is in `aftermath/`."""

    kind = "steps"
    id: str
    order: int
    due: Callable[[Play], object] = lambda _play: True
    """Says whether the step before leads on to this one, and not past it."""
    opening: Callable[[Play], str | None] = lambda _play: None
    """Names a move to make on coming to this step."""


@move(by=ANYONE, aloud=True, interim=True)
def go_to_step(play: Play, step: StageId) -> None:
    """Turns the table to a step of what follows a score. Any may be skipped, or taken again."""
    check_score_over(play)
    AFTERMATH.at(play).set(step=step)
    play.tell(msg("After the score: {step}", step=Term("steps", step)))


@step
def check_score_over(play: Play) -> None:
    """Refuses a player who would move the table on before the GM has called the score over."""
    play.need_gm(msg("Only the {gm} can move the table on."))


@step
def clear_aftermath(play: Play, stage: str) -> None:
    """Closes the books on the last score, and turns the table to a step."""
    AFTERMATH.at(play).set(step=stage, score="")


def first_stage(play: Play) -> str:
    return next(iter(play.rules.each(Stage)), play.state.aftermath.step)


def last_stage(play: Play) -> str:
    return [play.state.aftermath.step, *play.rules.each(Stage)][-1]
