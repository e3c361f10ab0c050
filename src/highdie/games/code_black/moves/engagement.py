"""Tracking starts with the engagement roll or the GM's word, and ends with the score."""

from collections import Counter
from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import asdict

from highdie.engine.data.paths import value_at
from highdie.engine.errors import Refused
from highdie.engine.game import Corrected
from highdie.engine.hooks import after, before, wraps
from highdie.engine.levels import Band, Position
from highdie.engine.moves import GM, ONCE, move
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.moves import aftermath, phases
from highdie.games.blades.moves import engagement as standard
from highdie.games.blades.moves.engagement import Engaged
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.code_black.moves.conditions import BeingNoticed, gain
from highdie.games.code_black.moves.reminders import Reminder, lapse_reminders
from highdie.games.code_black.operatives import called, operatives
from highdie.games.code_black.sheets import STEALTH, VARIANT, Alert, Condition, OperativeId, Stealth
from highdie.games.code_black.tracking import check_tracking, tracking

STEALTH_PLAN = "stealth"


class AssignConditions(Prompt, frozen=True, kw_only=True, tag="assign_conditions"):
    for_gm: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Who starts Noticed, and who Exposed?")


def code_black_applies(play: Play) -> bool:
    said = STEALTH(play).code_black
    return play.state.score.plan == STEALTH_PLAN if said is None else said


@wraps(standard.engagement_outcome)
def engagement_outcome(inner: Callable[[Play, Band], Position], play: Play, band: Band) -> Position:
    """Sets the alert from the engagement roll. A linked plan leaves the old areas and conditions behind."""
    position = inner(play, band)
    clear_alert(play)
    if not code_black_applies(play):
        return position
    alert = Alert.SUSPECT if band is Band.BAD else Alert.HIDDEN
    STEALTH.at(play).set(alert=alert)
    if band.rank < Band.FULL.rank and operatives(play):
        play.ask("score", prompt=AssignConditions())
        play.remark(msg("Everyone starts Noticed or Exposed, as the GM picks"))
    return alert.position


@wraps(standard.engagement)
def engagement(inner: Callable[..., Engaged], play: Play, *args: object, **params: object) -> Engaged:
    if tracking(play):
        play.need_gm(msg("A new engagement clears the alert and every condition, so only the {gm} can roll it."))
    engaged = inner(play, *args, **params)
    if tracking(play):
        play.tell(play.frame.headline, Term("alerts", Alert.of(engaged.position)))
    return engaged


@wraps(phases.set_phase)
def set_phase(inner: Callable[[Play, Phase], None], play: Play, phase: Phase) -> None:
    """Starts a score Hidden if it begins without its engagement roll."""
    starts = phase is Phase.SCORE and play.state.phase is not Phase.SCORE
    inner(play, phase)
    if starts and code_black_applies(play) and not tracking(play):
        STEALTH.at(play).set(alert=Alert.HIDDEN)


@before(phases.end_score)
def end_score(play: Play) -> None:
    clear_alert(play)


@after(aftermath.go_to_step)
def go_to_step(play: Play, step: str) -> None:
    """Clears the alert once the table turns to what follows the score."""
    if tracking(play):
        clear_alert(play)


def after_correction(play: Play) -> None:
    """Closes the prompts that an edit by hand has made stale, and clears the alert if the variant was dropped."""
    was_tracking = value_at(play.before, ("score", "alert")) is not None
    if was_tracking and not (tracking(play) and VARIANT in play.state.variants):
        clear_alert(play)
    lapse_reminders(play)


SCORE_CORRECTED = Corrected("score", after_correction)
CHARACTERS_CORRECTED = Corrected("characters", after_correction)
VARIANTS_CORRECTED = Corrected("variants", after_correction)


@move(by=GM, occasion=ONCE)
def assign_conditions(
    play: Play,
    noticed: tuple[OperativeId, ...] = (),
    exposed: tuple[OperativeId, ...] = (),
    absent: tuple[OperativeId, ...] = (),
) -> None:
    """After an engagement of 5 or less, gives each scoundrel and cohort one condition. The `absent` stayed home."""
    check_tracking(play)
    asked = play.prompts(AssignConditions, "score")
    if not asked:
        play.forbid("nothing_to_assign", msg("Conditions are handed out only after an engagement roll of 5 or less."))
    named = Counter([*set(noticed), *set(exposed), *set(absent)])
    if twice := tuple(called(play, each) for each in sorted(named) if named[each] > 1):
        play.forbid("one_condition", msg("Nobody starts both Noticed and Exposed. Pick one for {names}.", names=twice))
    if missed := tuple(called(play, each) for each in operatives(play) if each not in named):
        play.forbid("unassigned", msg("Everyone starts Noticed or Exposed. Pick for {names} too.", names=missed))
    for condition, chosen in ((Condition.NOTICED, noticed), (Condition.EXPOSED, exposed)):
        for operative in chosen:
            gain(play, operative, condition)
    play.close("score", prompts=asked)
    play.tell(msg("The crew gets off to a rough start"))


@move(by=GM, aloud=True)
def switch_code_black(play: Play, active: bool, alert: Alert | None = None) -> None:
    """Switches these rules on or off for the score in hand, or the next, whatever its plan.

    Switched on in the middle of a score, they start at `alert`, or where the engagement left the crew.
    """
    if alert and not (active and play.state.phase is Phase.SCORE):
        raise Refused("no_alert", msg("An alert level is given only when switching on during a score."))
    phases.write_plan(play)
    STEALTH.at(play).set(code_black=active)
    if not active:
        clear_alert(play)
    elif play.state.phase is Phase.SCORE:
        engaged = Alert.of(play.state.score.position or Position.CONTROLLED)
        STEALTH.at(play).set(alert=alert or STEALTH(play).alert or engaged)
        lapse_reminders(play)
    play.tell(msg("Code Black is on for this score") if active else msg("Code Black is off for this score"))


@move(by=GM)
def stop_tracking(play: Play) -> None:
    """Ends the alert, when no hostiles are left or the crew is away. A linked plan's engagement can start it again."""
    check_tracking(play)
    clear_alert(play)
    play.tell(msg("Nobody is looking for the crew any more"))


def clear_alert(play: Play) -> None:
    STEALTH.at(play).set(**asdict(Stealth(code_black=STEALTH(play).code_black)))
    play.close("score", prompts=[*play.prompts(AssignConditions, "score"), *play.prompts(Reminder, "score")])
    for character in play.state.characters:
        play.answer(character, *play.waiting(character, BeingNoticed))
