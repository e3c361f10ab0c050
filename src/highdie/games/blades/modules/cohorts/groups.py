"""Cohorts can roll along in a group action."""

from collections.abc import Callable, Sequence

from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line
from highdie.games.blades.bonuses import check_use
from highdie.games.blades.modules.cohorts.cohorts import (
    Command,
    check_distinct_id,
    cohort_effect_lines,
    cohort_lines,
    command_bonuses,
)
from highdie.games.blades.moves.attempt import GroupAttempt
from highdie.games.blades.moves.group_action import check_followers, followers_effects, group_pools
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.offers import BonusOffer, toggles_for
from highdie.games.blades.play import Play


def command_of(play: Play, attempt: GroupAttempt) -> Command:
    return Command(attempt.leader, play.content.actions[attempt.action].fights, attempt.use)


def command_offers(play: Play, attempt: GroupAttempt) -> list[BonusOffer]:
    """Gives what a group's leader could turn on for the cohorts that roll along."""
    if not attempt.cohorts:
        return []
    return toggles_for(play, command_bonuses(play, command_of(play, attempt)), attempt.leader)


@wraps(check_followers)
def _check_cohorts(_inner: Callable[..., None], play: Play, attempt: GroupAttempt) -> None:
    for cohort in attempt.cohorts:
        check_distinct_id(play, cohort)
    check_use(play, attempt.use, command_bonuses(play, command_of(play, attempt)))


@wraps(group_pools)
def _cohorts_pools(
    inner: Callable[..., dict[str, list[Line]]], play: Play, attempt: GroupAttempt, rollers: Sequence[Roller]
) -> dict[str, list[Line]]:
    pools, command = inner(play, attempt, rollers), command_of(play, attempt)
    return pools | {id: cohort_lines(play, id, work, command) for id, work in attempt.cohorts.items()}


@wraps(followers_effects)
def _cohorts_effects(inner: Callable[..., list[list[Line]]], play: Play, attempt: GroupAttempt) -> list[list[Line]]:
    return inner(play, attempt) + [cohort_effect_lines(play, id, command_of(play, attempt)) for id in attempt.cohorts]
