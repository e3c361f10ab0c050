"""Leading a group action."""

from collections.abc import Sequence

from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line
from highdie.engine.moves import move, owner_of, step
from highdie.engine.play import adjustment
from highdie.engine.pools import Pool
from highdie.engine.schema import Record
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.content import To
from highdie.games.blades.group_roll import CRITICAL_SIXES, GroupRoll
from highdie.games.blades.moves.action import prepare, resolve
from highdie.games.blades.moves.attempt import GroupAttempt
from highdie.games.blades.moves.crew.cohorts import (
    Command,
    check_hand,
    cohort_effect_lines,
    cohort_lines,
    command_bonuses,
)
from highdie.games.blades.moves.roller import Roller, pool_lines
from highdie.games.blades.moves.stress import check_in_play, take_stress
from highdie.games.blades.play import Play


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
    position, rollers = prepare(play, attempt)
    dice = {
        hand: max(0, play.tally(f"dice.{hand}", lines + adjustment(attempt.adjust)))
        for hand, lines in group_pools(play, attempt, rollers).items()
    }
    reading = play.roll(GroupRoll({hand: Pool(count) for hand, count in dice.items()}))

    leading = bonuses_for(play, attempt.leader, {"roll": "lead", "action": attempt.action})
    shared = reading.sixes >= CRITICAL_SIXES and leading.applying(To.SHARED_SIXES)
    band = Band.CRITICAL if shared else reading.band
    stress = min([reading.failures, *(cap.amount for cap in leading.lines(To.LEADER_STRESS_CAP))])
    name = play.who(attempt.leader)
    headline = msg("{name} leads a group in {action}", name=name, action=Term("actions", attempt.action))
    cohorts = [cohort_effect_lines(play, cohort, command_of(play, attempt)) for cohort in attempt.cohorts]
    effect = resolve(play, attempt, rollers, position, band, headline, cohorts)
    if reading.failures:
        play.remark(
            counted(
                "{n} failure costs {name} {stress} stress",
                "{n} failures cost {name} {stress} stress",
                reading.failures,
                name=name,
                stress=stress,
            )
        )
    take_stress(play, attempt.leader, stress)
    return GroupActed(
        dice=dice,
        band=band,
        failures=reading.failures,
        stress=stress,
        position=position,
        effect=effect,
        ticks=ticks_for(play, effect),
    )


@step
def group_pools(play: Play, attempt: GroupAttempt, rollers: Sequence[Roller]) -> dict[str, list[Line]]:
    """The pool of each hand that rolls, by its key in `faces`. A hand need not be a scoundrel's."""
    pools = {roller.character: pool_lines(play, roller) + adjustment(roller.effort.adjust) for roller in rollers}
    command = command_of(play, attempt)
    return pools | {id: cohort_lines(play, id, work, command) for id, work in attempt.cohorts.items()}


def command_of(play: Play, attempt: GroupAttempt) -> Command:
    return Command(attempt.leader, play.content.actions[attempt.action].fights, attempt.use)


def _check_group(play: Play, attempt: GroupAttempt) -> None:
    check_in_play(play, attempt.leader)
    if not attempt.members:
        raise Refused("no_members", msg("A group action needs someone to roll."))
    for cohort in attempt.cohorts:
        check_hand(play, cohort)
    check_use(play, attempt.use, command_bonuses(play, command_of(play, attempt)))
    if attempt.assist == attempt.leader:
        play.forbid("leader_assists", msg("Only someone outside a group action can assist it."))
    if attempt.assist and attempt.helped not in attempt.members:
        raise Refused("not_a_member", msg("{name} is not rolling in this group.", name=play.who(attempt.helped)))
