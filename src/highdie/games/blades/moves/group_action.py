"""Leading a group action."""

from collections.abc import Sequence

from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused, unknown
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.mechanics.paying import pay, price_of
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Bonuses, Line
from highdie.engine.moves import move, owner_of, step
from highdie.engine.play import adjustment
from highdie.engine.schema import Record
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.group_roll import CRITICAL_SIXES, GroupRoll
from highdie.games.blades.moves.action import (
    action_in_hand,
    add_bonus_dice,
    check_attempt,
    final_position,
    judge_result,
    set_effect,
)
from highdie.games.blades.moves.attempt import GroupAttempt
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import LEAD_PRICE
from highdie.games.blades.moves.roller import Roller, pool_lines
from highdie.games.blades.moves.rolling import RollResult, build_pool, note_roll, read_band
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, RollKind, Target

LEADING = RollKind(
    "lead", msg("Leading a group"), facts=("action",), targets=("shared_sixes", "leader_stress_cap"), thrown=False
)
TO_SHARED_SIXES = Target(
    "shared_sixes",
    msg("A group's full successes add up to a critical"),
    msg("Makes a critical of two full successes anywhere in a group that its holder leads."),
    FOR_THE_CREW,
)


class GroupActed(Record, frozen=True, kw_only=True):
    dice: dict[str, int]
    band: Band
    failures: int
    stress: int
    """What the failures cost the leader."""
    position: Position
    effect: Effect
    ticks: int


@move(by=owner_of("leader"), drafted=True)
def group_action(play: Play, attempt: GroupAttempt) -> GroupActed:
    """Each member rolls the action, the best result counts for all, and the leader pays for each 1-3."""
    _check_group(play, attempt)
    check_attempt(play, attempt)
    position, level = final_position(play, attempt), set_effect(play, attempt)
    rollers, roll = add_bonus_dice(play, attempt, position), action_in_hand(attempt, position)
    pools = {
        hand: build_pool(play, roll, lines + adjustment(attempt.adjust), f"dice.{hand}")
        for hand, lines in group_pools(play, attempt, rollers).items()
    }
    leading = bonuses_for(play, attempt.leader, {"roll": LEADING.id, "action": attempt.action})
    reading = play.roll(GroupRoll(pools, counts_sixes=leading.has(TO_SHARED_SIXES.id)))
    shared = reading.sixes >= CRITICAL_SIXES and leading.applying(TO_SHARED_SIXES.id)
    band = read_band(play, roll, Band.CRITICAL if shared else reading.band)
    note_roll(play, roll, RollResult(play.rules.die.lowest(band), band))
    headline = msg(
        "{name} leads a group in {action}", name=play.who(attempt.leader), action=Term("actions", attempt.action)
    )
    effect = judge_result(play, attempt, rollers, position, level, band, headline, followers_effects(play, attempt))
    return GroupActed(
        dice={hand: pool.dice for hand, pool in pools.items()},
        band=band,
        failures=reading.failures,
        stress=pay_for_failures(play, attempt.leader, reading.failures, leading),
        position=position,
        effect=effect,
        ticks=ticks_for(play, effect),
    )


@step
def group_pools(play: Play, attempt: GroupAttempt, rollers: Sequence[Roller]) -> dict[str, list[Line]]:
    """Gives the pool of each hand that rolls, by its key in `faces`. A hand need not be a scoundrel's."""
    return {roller.character: pool_lines(play, roller) + adjustment(roller.effort.adjust) for roller in rollers}


@step
def check_followers(play: Play, attempt: GroupAttempt) -> None:
    """Checks those who roll along and are not scoundrels, with what the leader turns on for them."""
    if attempt.cohorts:
        raise unknown(msg("cohort"), next(iter(attempt.cohorts)), ())
    check_use(play, attempt.use)


@step
def followers_effects(play: Play, attempt: GroupAttempt) -> list[list[Line]]:
    """Gives what each of those would add to the effect."""
    return []


@step
def pay_for_failures(play: Play, leader: str, failures: int, bonuses: Bonuses) -> int:
    """Takes what the failures cost the leader, and gives how much of that is stress."""
    pay(play, price_of(Scope.of(play, leader, failures=failures), LEAD_PRICE.id))
    return 0


def _check_group(play: Play, attempt: GroupAttempt) -> None:
    check_in_play(play, attempt.leader)
    if not attempt.members:
        raise Refused("no_members", msg("A group action needs someone to roll."))
    check_followers(play, attempt)
    if attempt.assist == attempt.leader:
        play.forbid("leader_assists", msg("Only someone outside a group action can assist it."))
    if attempt.assist and attempt.helped not in attempt.members:
        raise Refused("not_a_member", msg("{name} is not rolling in this group.", name=play.who(attempt.helped)))
