"""A threat roll goes through the steps of an action roll, so whatever changes that changes this too."""

from collections.abc import Callable

from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused
from highdie.engine.hooks import wraps
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.play import adjustment
from highdie.engine.schema import Record, replace
from highdie.engine.stand_ins import StandIn, Step
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.moves import action
from highdie.games.blades.moves.attempt import Push, Stakes
from highdie.games.blades.moves.last_roll import lapse_reminder, last_roll_of
from highdie.games.blades.moves.ratings import attribute_rating
from highdie.games.blades.moves.roller import TO_BEST_RATING, Roller, pool_lines
from highdie.games.blades.moves.rolling import RollResult, build_pool, note_roll, read_band, with_goal
from highdie.games.blades.offers import position_is_fixed
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.threat_roll.dice import ThreatPool, ThreatReading
from highdie.games.deep_cuts.threat_roll.edge import edge_dice, gain_edge
from highdie.games.deep_cuts.threat_roll.groups import answer_the_call, call_the_group, note_leader
from highdie.games.deep_cuts.threat_roll.sheets import (
    AssistBenefit,
    BargainBenefit,
    NamedThreat,
    Rating,
    ThreatAttempt,
    ThreatOutcome,
)
from highdie.games.deep_cuts.threat_roll.threats import (
    apply_outcome,
    as_consequence,
    check_threat,
    deal,
    outcome_of,
    outcome_words,
)


class ThreatRolled(Record, frozen=True, kw_only=True):
    dice: int
    band: Band
    """The band of the best die, as in any other roll."""
    outcomes: tuple[ThreatOutcome, ...]
    """By threat, with the best die dealt to the first. The player may then assign them otherwise."""
    avoided: int
    edge: int
    position: Position
    effect: Effect
    ticks: int


@move(by=OWNER, drafted=True)
def threat_roll(play: Play, attempt: ThreatAttempt) -> ThreatRolled:
    """Does something in the face of named threats. It succeeds, and a die for each threat says what comes of that."""
    character = attempt.character
    _check(play, attempt)
    attempt = answer_the_call(play, attempt)
    position = action.final_position(play, attempt)
    level = action.set_effect(play, attempt) + _given_effect(play, attempt)
    (roller,) = action.add_bonus_dice(play, attempt, position)
    safe = position is Position.CONTROLLED and not position_is_fixed(play)
    pool, reading, band = _without_rolling(attempt) if safe else _throw(play, attempt, roller, position)

    headline = msg("{name} rolls {action}", name=play.who(character), action=Term("actions", attempt.action))
    if safe:
        headline = msg("{name} uses {action}", name=play.who(character), action=Term("actions", attempt.action))
    effect = action.judge_result(play, attempt, [roller], position, level, band, headline)
    lapse_reminder(play, character)
    outcomes = tuple(outcome_of(each, position) for each in reading.dealt)
    play.tell(with_goal(headline, attempt.goal), msg("No roll is needed") if safe else outcome_words(outcomes))
    if not safe:
        _apply_dice(play, attempt, outcomes, first_is_fixed=not pool.dice)
    call_the_group(play, attempt, position)
    return ThreatRolled(
        dice=0 if safe else pool.dice + pool.threats - 1,
        band=band,
        outcomes=outcomes,
        avoided=outcomes.count(ThreatOutcome.AVOIDED),
        edge=gain_edge(play, character, reading.sixes),
        position=position,
        effect=effect,
        ticks=ticks_for(play, effect),
    )


def _led(step: Step) -> Step:
    rest = {name: value for name, value in step.items() if name not in ("leader", "members")}
    return {**rest, "character": step["leader"], "group": []}


FOR_ACTION = StandIn("action", threat_roll.name)
FOR_GROUP_ACTION = StandIn("group_action", threat_roll.name, _led)


@step
def other_ratings(play: Play, character: str, action: str) -> dict[Rating, Line]:
    """Gives what a scoundrel could roll in place of an action's own rating."""
    attribute = play.content.actions[action].attribute
    if not attribute:
        return {}
    return {Rating.ATTRIBUTE: line(Term("attributes", attribute), attribute_rating(play, character, attribute))}


@wraps(action.total_effect)
def _always_succeeds(
    inner: Callable[..., Effect], play: Play, attempt: Stakes, lines: list[Line], band: Band
) -> Effect:
    """Reads a threat roll's effect as a full success, since its dice bear only on the threats."""
    return inner(play, attempt, lines, Band.FULL if isinstance(attempt, ThreatAttempt) else band)


@wraps(action.set_position, order=60)
def _helped_to_safety(inner: Callable[..., Position], play: Play, attempt: Stakes) -> Position:
    position = inner(play, attempt)
    return (
        position.shifted(1)
        if isinstance(attempt, ThreatAttempt) and _helps(attempt, AssistBenefit.POSITION)
        else position
    )


def _check(play: Play, attempt: ThreatAttempt) -> None:
    for threat in attempt.threats:
        check_threat(play, threat)
    if Push.DIE in attempt.push:
        play.forbid("no_pushed_die", msg("With threat rolls a push buys no die. Push against a threat after the roll."))
    action.check_attempt(play, attempt)


def _helps(attempt: ThreatAttempt, way: AssistBenefit) -> bool:
    return attempt.assist is not None and attempt.assist_gives is way


def _given_effect(play: Play, attempt: ThreatAttempt) -> list[Line]:
    bargained = attempt.bargain and attempt.bargain_gives is BargainBenefit.EFFECT
    lines = [line(msg("Devil's bargain"), 1)] if bargained else []
    if attempt.assist and attempt.assist_gives is AssistBenefit.EFFECT:
        lines.append(line(msg("{name} assists", name=play.who(attempt.assist)), 1))
    return lines


def _without_rolling(attempt: ThreatAttempt) -> tuple[ThreatPool, ThreatReading, Band]:
    count = len(attempt.threats)
    return ThreatPool(0, count), ThreatReading((Band.FULL,) * count, 0), Band.FULL


def _throw(
    play: Play, attempt: ThreatAttempt, roller: Roller, position: Position
) -> tuple[ThreatPool, ThreatReading, Band]:
    in_hand, others = action.action_in_hand(attempt, position), len(attempt.threats) - 1
    own = build_pool(play, in_hand, _pool_lines(play, attempt, roller), "dice")
    if others:
        lines = play.frame.breakdowns["dice"]
        floor = [line(msg("No fewer than zero"), -total(lines))] if total(lines) < 0 else []
        play.tally("dice", [*lines, *floor, line(counted("{n} more threat", "{n} more threats", others), others)])
    pool = ThreatPool(own.dice, others + 1, own.die)
    reading = play.roll(pool)
    band = read_band(play, in_hand, reading.band)
    note_roll(play, in_hand, RollResult(own.die.lowest(band), band))
    return pool, reading, band


def _pool_lines(play: Play, attempt: ThreatAttempt, roller: Roller) -> list[Line]:
    effort = roller.effort if attempt.bargain_gives is BargainBenefit.DIE else replace(roller.effort, bargain="")
    lines = pool_lines(
        play, replace(roller, effort=effort, helper=roller.helper if _helps(attempt, AssistBenefit.DIE) else None)
    )
    if attempt.rating is not Rating.ACTION:
        if not (other := other_ratings(play, attempt.character, attempt.action).get(attempt.rating)):
            raise Refused("no_rating", msg("This table has no such rating to roll."))
        if roller.bonuses.applying(TO_BEST_RATING.id):
            raise Refused("two_ratings", msg("Only one rating can take the place of an action's."))
        lines[0] = other
    return [*lines, *edge_dice(play, attempt), *adjustment(attempt.adjust)]


def _apply_dice(
    play: Play, attempt: ThreatAttempt, outcomes: tuple[ThreatOutcome, ...], *, first_is_fixed: bool
) -> None:
    character, threats = attempt.character, list(attempt.threats)
    roll = last_roll_of(play, character)
    note_leader(play, attempt, roll.id)
    if attempt.assist and attempt.assist_gives is AssistBenefit.CONSEQUENCE:
        gravest = threats.index(max(threats, key=lambda each: each.level))
        threats[gravest] = _lessened(play, attempt.assist, threats[gravest])
    if first_is_fixed:
        apply_outcome(play, character, threats.pop(0), outcomes[0], roll)
    deal(play, character, threats, outcomes[first_is_fixed:], roll)


def _lessened(play: Play, helper: str, threat: NamedThreat) -> NamedThreat:
    if threat.level == 1:
        raise Refused("least_threat", msg("No threat is less than level 1. The assist must give something else."))
    play.remark(msg("{name} lessens: {threat}", name=play.who(helper), threat=as_consequence(threat).question()))
    return replace(threat, level=threat.level - 1)
