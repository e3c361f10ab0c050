"""A prepared score becomes the plan in hand, and ends with the score."""

from collections.abc import Callable

from highdie.engine.game import derived
from highdie.engine.hooks import Wrap, before
from highdie.engine.moves import step
from highdie.engine.prep import PREP, PrepWording, Stage, at_stage, put_away, start_prep
from highdie.engine.words import msg
from highdie.games.blades.moves.phases import end_score, plan_score
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase

SCORES = PrepWording(
    one=msg("Score"),
    new=msg("New score"),
    starting=msg("Starting a score tells the players its name and its target. Ending it archives its clocks."),
)


def _plan_it(inner: Callable[..., None], play: Play, prep: str) -> None:
    inner(play, prep)
    sheet = PREP(play, prep)
    if plan_score.name in play.rules.moves:
        if play.state.phase is Phase.SCORE:
            play.warn(msg("A score is under way. It takes this name and target, with no new planning or engagement."))
        plan_score(play, name=sheet.name, target=sheet.target)
        play.tell(msg("The crew takes on {name}", name=sheet.name), sheet.target)


PLAN_IT = Wrap(start_prep, _plan_it)


@before(end_score)
def _put_prep_away(play: Play) -> None:
    if play.state.phase is Phase.SCORE:
        for id in at_stage(play, Stage.RUNNING):
            put_away(play, id)


@step
def known_answers(play: Play) -> tuple[str, ...]:
    """Gives the engagement questions to which the table already knows that the answer is yes."""
    return ()


KNOWN_ANSWERS = derived("score.known_answers")(known_answers)
