"""A scoundrel recovers from harm as a downtime activity."""

from collections.abc import Collection, Iterator

from highdie.engine.errors import Malformed
from highdie.engine.harm import HEALING, tick_healing
from highdie.engine.hooks import Condition
from highdie.engine.modifiers import Bonuses, Facts, Line, line
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Count, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.bonuses import bonuses_for, check_use, crew_bonuses
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Activity, Tile
from highdie.games.blades.modules.downtime.results import (
    ActivityResult,
    ActivityRollKind,
    Settled,
    result_ticks,
    settle_activity,
)
from highdie.games.blades.modules.downtime.rolling import ActivityParams, activity_bonuses, roll_activity, undertake
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.moves.attempt import Effort
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import pay_for
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.roller import EXERTED, Roller, pool_lines
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.targets import RollKind, Target

UNTREATED_CONDITION = Condition("untreated", bool, msg("Recovering without treatment"))
TREATMENT_ROLL = RollKind("treatment", msg("Treating harm"), facts=("action",), targets=EXERTED, thrown=False)
TO_TREAT_HARM = Target(
    "treat_harm",
    msg("Can treat harm"),
    msg("Lets its holder treat harm with the actions that `when` lists."),
    IN_DOWNTIME,
    reads=("action",),
)
TO_CREW_HEALING = Target(
    "crew_healing",
    msg("Dice for everyone's treatment"),
    msg("Adds dice to every member's recovery under a healer."),
    IN_DOWNTIME,
    amount=1,
)


class Treatment(ActivityParams, frozen=True, kw_only=True):
    healer_quality: Count | None = None
    healer: CharacterId | None = None
    """This is a scoundrel who can treat harm. It costs them no activity."""
    untreated: bool = False


def healing_action(play: Play, healer: str) -> str | None:
    """Gives the best action with which a healer's abilities let them treat harm."""
    able = [id for id in play.content.actions if bonuses_for(play, healer, {"action": id}).applying(TO_TREAT_HARM.id)]
    return max(able, key=lambda id: action_rating(play, healer, id), default=None)


@move(by=OWNER)
def recover(play: Play, treatment: Treatment) -> ActivityResult:
    """Ticks the healing clock. Treating yourself, or going untreated, costs stress."""
    character, name = treatment.character, play.who(treatment.character)
    if (treatment.healer_quality is not None) + (treatment.healer is not None) + treatment.untreated != 1:
        raise Malformed(msg("Choose one: a teammate as healer, a hired healer's quality, or going untreated."))
    healers = healer_bonuses(play, treatment.healer, treatment.use) if treatment.healer else None
    theirs = {source.id for source in healers.offers()} if healers else set()
    own = tuple(id for id in treatment.use if id not in theirs)
    bonuses = undertake(play, replace(treatment, use=own), _facts(play, treatment))
    lines = [*_treatment_lines(play, treatment), *bonuses.lines(TO_DICE.id)]
    lines += [] if treatment.untreated else crew_bonuses(play).lines(TO_CREW_HEALING.id)
    roll = roll_activity(play, treatment, RECOVER_ROLL.id, lines, bonuses)
    pay_for_treatment(play, treatment)
    return settle_activity(play, character, roll, msg("{name} recovers", name=name))


def healer_bonuses(play: Play, healer: str, use: Collection[str] = ()) -> Bonuses:
    """Gives the modifiers on the action that a healer rolls in someone's recovery."""
    return activity_bonuses(play, healer, {"roll": TREATMENT_ROLL.id, "action": healing_action(play, healer)}, use)


def _treatment_lines(play: Play, treatment: Treatment) -> list[Line]:
    if treatment.healer_quality is not None:
        return [line(msg("The healer's quality"), treatment.healer_quality)]
    if not (healer := treatment.healer):
        return [line(msg("No treatment"), 0)]
    check_in_play(play, healer)
    name, action = play.who(healer), healing_action(play, healer)
    if action is None:
        play.forbid("no_healer", msg("{name} has no ability that treats harm.", name=name))
        return [line(name, 0)]
    bonuses = healer_bonuses(play, healer, treatment.use)
    if any(source.id in treatment.use for source in bonuses.offers()):
        play.need_agreement(healer)
        check_use(play, [source.id for source in bonuses.offers() if source.id in treatment.use], bonuses)
        pay_for(play, healer, bonuses)
    rating, *extra = pool_lines(play, Roller(healer, action, Effort(), bonuses, {}))
    return [line(msg("{name}'s {action}", name=name, action=Term("actions", action)), rating.amount), *extra]


@step
def pay_for_treatment(play: Play, treatment: Treatment) -> None:
    """Takes what the treatment costs the patient, beside the activity."""


def _facts(_play: Play, treatment: Treatment) -> Facts:
    return {"roll": RECOVER_ROLL.id, "untreated": treatment.untreated}


def _recovery(play: Play, character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    ticks = result_ticks(play, roll)
    for _ in range(tick_healing(play, character, ticks - roll.applied)):
        play.remark(msg("Each wound is a level lighter"))
    return ticks, replace(done, ticks=ticks), counted("{n} segment", "{n} segments", ticks)


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    sheet, length = HARM_SHEET(play, character), HEALING.length(play, character)
    healing = msg("healing {value} of {length}", value=sheet.healing, length=length)
    yield Tile(hint=healing if sheet.harm else msg("no harm to heal"), closed=not sheet.harm)


RECOVER_ROLL = ActivityRollKind(
    "recover",
    msg("Recovering"),
    settle=_recovery,
    to_gain=lambda play, id: HARM_SHEET(play, id).harm,
    facts=("untreated",),
)
RECOVERING = Activity("recover", msg("Recover"), 20, _tiles, _facts)
