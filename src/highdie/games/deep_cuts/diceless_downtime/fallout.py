"""Works out the heat that a score brings, and the rep and coin that follow from it."""

from collections.abc import Callable
from enum import StrEnum

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedNumbers, AddedParams
from highdie.engine.hooks import wraps
from highdie.engine.mechanics.names import Superseded
from highdie.engine.modifiers import Bonuses, Line, line, total
from highdie.engine.play import adjustment
from highdie.engine.schema import Count, Level, Record, replace
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.crew.payoff import (
    TITHE,
    TO_PAYOFF_COIN,
    TO_PAYOFF_REP,
    Haul,
    Takings,
    payoff_sums,
    take_payoff,
)
from highdie.games.blades.modules.crew.politics import faction_tier, shift_status
from highdie.games.blades.modules.crew.standing import current_tier, tier_line
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play

OUTERMOST = 90
"""A wrapper of this order goes around those that the modules put on a payoff."""


class Witnesses(StrEnum):
    NONE = "none"
    SEEN = "seen"
    IDENTIFIED = "identified"


class FalloutParams(Record, frozen=True, kw_only=True):
    fighting: bool = False
    """There was open fighting or destruction."""
    witnesses: Witnesses = Witnesses.NONE
    seized_cash: bool = False
    valuables: Count = 0
    """The coin for which they are fenced."""
    status_lost: Count = 0
    """The status that the crew loses with the target."""


class FalloutNumbers(Record, frozen=True, kw_only=True):
    fighting_heat: Count = 2
    witness_heat: Count = 2
    identified_heat: Count = 4
    heat_per_rep: Level = 2
    scoundrel_coin: Count = 1
    target_tier_coin: Count = 3
    seized_coin: Count = 4
    fenced_per_heat: Level = 4
    coin_per_tithe: Level = 4
    tithing_tier: Count = 2


FALLOUT = AddedParams(FalloutParams, "payoff")
FALLOUT_NUMBERS = AddedNumbers(FalloutNumbers)
OWN_TITHE = Superseded(TITHE.id)


def owes_tithe(play: Play) -> bool:
    return current_tier(play) <= FALLOUT_NUMBERS(play).tithing_tier


@wraps(payoff_sums, OUTERMOST)
def _worked_out(
    inner: Callable[..., dict[str, list[Line]]], play: Play, haul: Haul, bonuses: Bonuses
) -> dict[str, list[Line]]:
    if haul.quiet:
        raise Refused("rep_from_heat", msg("At this table rep follows from heat, so no score is simply quiet."))
    numbers, ours = FALLOUT_NUMBERS(play), current_tier(play)
    theirs = next(each for each in (haul.target_tier, faction_tier(play, haul.target), ours) if each is not None)
    exposure, *causes = inner(play, haul, bonuses)["heat"]
    heat = [exposure, *_nonzero(tier_line(play), *_noise(play), *causes)]
    rep = [line(msg("From the heat"), max(0, total(heat)) // numbers.heat_per_rep)]
    rep += _nonzero(line(msg("A higher tier"), max(0, theirs - ours)), *bonuses.lines(TO_PAYOFF_REP.id))
    return {
        "rep": rep + adjustment(haul.extra_rep),
        "coin": _coin(play, haul, bonuses, theirs),
        "heat": heat + _nonzero(line(msg("Fencing"), FALLOUT(play).valuables // numbers.fenced_per_heat)),
    }


@wraps(take_payoff, OUTERMOST)
def _settle_up(inner: Callable[..., None], play: Play, haul: Haul, paid: Takings) -> None:
    """Takes the payoff and any lost status. A withheld tithe is owed, and does not try the boss's patience."""
    inner(play, replace(haul, tithe=True), paid)
    if owes_tithe(play) and not haul.tithe:
        play.remark(msg("The crew owes a debt or a favor for its tithe"))
    if lost := FALLOUT(play).status_lost:
        if not haul.target:
            raise Refused("no_faction", msg("Name the faction whose status changes."))
        shift_status(play, haul.target, -lost)


def _noise(play: Play) -> list[Line]:
    fallout, numbers = FALLOUT(play), FALLOUT_NUMBERS(play)
    return [
        line(msg("Open fighting"), fallout.fighting * numbers.fighting_heat),
        line(msg("Witnesses"), (fallout.witnesses is Witnesses.SEEN) * numbers.witness_heat),
        line(msg("Identified"), (fallout.witnesses is Witnesses.IDENTIFIED) * numbers.identified_heat),
    ]


def _coin(play: Play, haul: Haul, bonuses: Bonuses, target_tier: int) -> list[Line]:
    fallout, numbers, members = FALLOUT(play), FALLOUT_NUMBERS(play), len(present(play))
    lines = [line(counted("{n} scoundrel", "{n} scoundrels", members), members * numbers.scoundrel_coin)]
    lines += _nonzero(
        line(msg("The target's tier"), target_tier * numbers.target_tier_coin),
        line(msg("Seized cash"), fallout.seized_cash * numbers.seized_coin),
        line(msg("Valuables"), fallout.valuables),
        line(msg("The haul"), haul.coin),
        *bonuses.lines(TO_PAYOFF_COIN.id),
        *adjustment(haul.extra_coin),
    )
    tithe = max(0, total(lines)) // numbers.coin_per_tithe if haul.tithe and owes_tithe(play) else 0
    return lines + _nonzero(line(msg("Tithe"), -tithe))


def _nonzero(*lines: Line) -> list[Line]:
    return [each for each in lines if each.amount]
