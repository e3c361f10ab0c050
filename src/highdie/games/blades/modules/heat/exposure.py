"""A score's payoff brings heat."""

from collections.abc import Callable

from highdie.engine.hooks import after, wraps
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.moves import step
from highdie.engine.play import adjustment
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.payoff import (
    AT_PAYOFF,
    Haul,
    Takings,
    payoff_line,
    payoff_sums,
    take_payoff,
    takings_words,
)
from highdie.games.blades.modules.heat.heat import HEAT_NUMBERS, add_heat
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

TO_PAYOFF_HEAT = Target(
    "payoff_heat", msg("Heat at payoff"), msg("Adds heat to a payoff."), AT_PAYOFF, amount=-1, reads=("operation",)
)
TO_IGNORE_KILLING = Target(
    "ignore_killing", msg("No heat for killing"), msg("Takes away the heat for killing."), AT_PAYOFF
)


@wraps(payoff_sums)
def _with_heat(
    inner: Callable[..., dict[str, list[Line]]], play: Play, haul: Haul, bonuses: Bonuses
) -> dict[str, list[Line]]:
    return inner(play, haul, bonuses) | {"heat": _heat(play, haul, bonuses) + adjustment(haul.extra_heat)}


@after(take_payoff)
def _take_heat(play: Play, haul: Haul, paid: Takings) -> None:
    add_heat(play, paid.heat)


@wraps(takings_words)
def _tell_heat(_inner: Callable[..., Word], play: Play, paid: Takings) -> Word:
    return msg("{rep} rep, {coin} coin, {heat} heat", rep=paid.rep, coin=paid.coin, heat=paid.heat)


@wraps(payoff_line)
def _journal_heat(_inner: Callable[..., Word], play: Play, paid: Takings) -> Word:
    return msg("Payoff: {coin} coin, {rep} rep, {heat} heat", coin=paid.coin, rep=paid.rep, heat=paid.heat)


@step
def standing_heat(play: Play) -> list[Line]:
    """Gives the heat that any score would bring, as things stand."""
    return []


def _heat(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    numbers = HEAT_NUMBERS(play)
    causes = [
        (haul.high_profile, line(msg("High profile"), numbers.high_profile_heat)),
        (haul.hostile_turf, line(msg("Hostile turf"), numbers.hostile_turf_heat)),
        *((True, each) for each in standing_heat(play)),
        (haul.killing, line(msg("Killing"), numbers.killing_heat)),
        *((haul.killing, line(each, -numbers.killing_heat)) for each, _ in bonuses.applying(TO_IGNORE_KILLING.id)[:1]),
    ]
    return [
        line(msg("Exposure"), haul.heat),
        *(each for holds, each in causes if holds),
        *bonuses.lines(TO_PAYOFF_HEAT.id),
    ]
