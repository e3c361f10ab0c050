"""The engagement roll."""

from collections.abc import Collection

from highdie.engine.hooks import Condition
from highdie.engine.levels import Band, Position
from highdie.engine.modifiers import Bonuses, Facts, line
from highdie.engine.moves import ANYONE, ONCE, move, step
from highdie.engine.schema import Name, Number, Record
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import check_use, crew_bonuses
from highdie.games.blades.content.scoundrel import OperationId, PlanId, QuestionId
from highdie.games.blades.moves.phases import start_score, write_plan
from highdie.games.blades.moves.rolling import TO_DICE, RollInHand, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.score import SCORE
from highdie.games.blades.targets import RollKind

ENGAGEMENT_ROLL = RollKind(
    "engagement", msg("Engagement"), has_payer=False, facts=("plan", "operation"), targets=(TO_DICE.id,)
)
PLAN_CONDITION = Condition("plan", PlanId, msg("Plans"))
OPERATION_CONDITION = Condition("operation", OperationId, msg("Operations"))


class Engaged(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    position: Position


@move(by=ANYONE, drafted=True, occasion=ONCE)
def engagement(
    play: Play,
    plan: PlanId | None = None,
    detail: Name | None = None,
    operation: Name | None = None,
    questions: tuple[QuestionId, ...] = (),
    advantages: Number = 0,
    use: tuple[Name, ...] = (),
    adjust: Number = 0,
) -> Engaged:
    """Starts the score, by the plan in hand unless another is given.

    `questions` are those answered yes, and `advantages` is the net of any others.
    """
    write_plan(play, plan=plan, detail=detail, operation=operation)
    start_score(play)
    score = play.state.score
    bonuses = engagement_bonuses(play, score.plan, score.operation, use)
    check_use(play, use, bonuses)
    lines = [line(msg("Luck"), play.numbers.engagement_dice)]
    asked = play.content.engagement_questions.items()
    lines += [line(Term("engagement_questions", id), question.dice) for id, question in asked if id in questions]
    if advantages:
        lines.append(line(msg("Advantages") if advantages > 0 else msg("Disadvantages"), advantages))
    dice, reading = roll_dice(
        play, RollInHand(_facts(play, score.plan, score.operation)), lines + bonuses.lines(TO_DICE.id), adjust
    )

    position = engagement_outcome(play, reading.band)
    SCORE.at(play).set(engagement=reading.band, position=position)
    headline = (
        msg("The crew rolls engagement: {plan}", plan=Term("plans", score.plan))
        if score.plan
        else msg("The crew rolls engagement")
    )
    play.tell(headline, Term("positions", position))
    return Engaged(dice=dice, highest=reading.highest, band=reading.band, position=position)


def engagement_bonuses(play: Play, plan: str | None, operation: str, use: Collection[str] = ()) -> Bonuses:
    return crew_bonuses(play, _facts(play, plan, operation), use)


@step
def engagement_outcome(play: Play, band: Band) -> Position:
    """Gives the position in which an engagement roll starts the score."""
    if band is Band.CRITICAL:
        play.remark(msg("The first obstacle is already behind the crew"))
    return Position.DESPERATE.shifted(band.rank)


def _facts(play: Play, plan: str | None, operation: str) -> Facts:
    return {"roll": ENGAGEMENT_ROLL.id, "plan": plan, "operation": play.meant("operations", operation)}
