"""A score's rep, coin and heat, the boss's tithe, and dividing the loot."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import chain

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.errors import Refused
from highdie.engine.modifiers import Bonuses, Line, line, matches, total
from highdie.engine.moves import ANYONE, GM, ONCE, Occasion, Params, move
from highdie.engine.play import adjustment
from highdie.engine.schema import Count, Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_bonuses, crew_sources, own_sources
from highdie.games.blades.content import To
from highdie.games.blades.moves.coin import gain_coin, gain_stash
from highdie.games.blades.moves.crew.heat import add_heat
from highdie.games.blades.moves.crew.rep import gain_rep
from highdie.games.blades.moves.crew.standing import at_war, current_tier
from highdie.games.blades.moves.crew.treasury import CREW_COIN, LOOT
from highdie.games.blades.moves.downtime.past_scores import record_payoff
from highdie.games.blades.moves.world.status import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import FactionId
from highdie.games.blades.sheets.past_score import Takings


class SocialClass(StrEnum):
    LOWER = "lower"
    HIGH = "high"


class Haul(Params, frozen=True, kw_only=True):
    coin: Count = 0
    heat: Count = 0
    """The score's exposure: 0, 2, 4 or 6."""
    target: FactionId | None = None
    target_tier: Count | None = None
    """By default the target faction's, or else the crew's own."""
    operation: Name | tuple[Name, ...] | None = None
    """One kind of job or several. By default it is that of the plan."""
    client_class: SocialClass | None = None
    target_class: SocialClass | None = None
    quiet: bool = False
    high_profile: bool = False
    hostile_turf: bool = False
    killing: bool = False
    tithe: bool = False
    boss: FactionId | None = None
    """The faction that expects a tithe."""
    extra_rep: Number = 0
    extra_coin: Number = 0
    extra_heat: Number = 0


@move(by=GM, drafted=True, aloud=True, occasion=Occasion(over=lambda play, _: play.state.aftermath.payoff))
def payoff(play: Play, haul: Haul) -> Takings:
    """Marks a score's rep and heat. Its coin waits as loot."""
    classes = {"client_class": haul.client_class, "target_class": haul.target_class}
    bonuses = crew_bonuses(play, {"operation": _operations(play, haul), **classes})
    sums = {"rep": _rep(play, haul, bonuses), "coin": _coin(play, haul, bonuses), "heat": _heat(play, haul, bonuses)}
    extras = {"rep": haul.extra_rep, "coin": haul.extra_coin, "heat": haul.extra_heat}
    sums = {name: _floored([*lines, *adjustment(extras[name])]) for name, lines in sums.items()}
    paid = Takings(**{name: play.tally(name, lines) for name, lines in sums.items()})

    if lost := paid.rep - gain_rep(play, paid.rep):
        play.remark(msg("The rep track is full, and {lost} is lost", lost=lost))
    play.mark(LOOT, by=paid.coin)
    add_heat(play, paid.heat)
    _try_patience(play, haul)
    play.change("aftermath", payoff={name: tuple(lines) for name, lines in sums.items()})
    id = record_payoff(play, paid)
    if haul.target and not play.state.scores[id].target and isinstance(name := play.name("factions", haul.target), str):
        play.change("scores", id, target=name)
    play.tell(
        msg("The crew is paid"),
        msg("{rep} rep, {coin} coin, {heat} heat", rep=paid.rep, coin=paid.coin, heat=paid.heat),
    )
    return paid


@move(by=ANYONE, occasion=ONCE)
def divide_loot(
    play: Play,
    crew: Count = 0,
    coin: dict[CharacterId, Count] | None = None,
    stash: dict[CharacterId, Count] | None = None,
) -> None:
    """Shares out some or all of the loot: to the crew's coin, and to scoundrels' coin and stash."""
    coin, stash, loot = coin or {}, stash or {}, play.crew.loot
    shared = crew + sum(coin.values()) + sum(stash.values())
    if not shared:
        raise Refused("nothing_shared", msg("Give someone a share."))
    if shared > loot:
        text = msg(
            "That shares out {shared} coin, and the loot is {loot}, which is {n} short.",
            shared=shared,
            loot=loot,
            n=shared - loot,
        )
        raise Refused("cannot_pay", text)
    if play.mark(CREW_COIN, by=crew) < crew:
        raise Refused("too_much_coin", msg("The crew can keep only {most} coin.", most=CREW_COIN.length(play)))
    play.mark(LOOT, by=-shared)
    for character, share in coin.items():
        gain_coin(play, character, share)
    for character, share in stash.items():
        gain_stash(play, character, share)
    play.tell(msg("The loot is divided"), msg("{coin} coin is left", coin=loot - shared) if shared < loot else "")


def tithe(play: Play) -> int:
    return current_tier(play) + play.numbers.tithe_coin


def pays_by_kind(play: Play) -> bool:
    """Whether the operation, or who was involved, could change the payoff."""
    return any(each.to is To.PAYOFF_COIN and each.when for source in crew_sources(play) for each in source.modifiers)


def paying_operations(play: Play) -> list[str]:
    """The kinds of job that the crew is paid differently for."""
    sources = chain(crew_sources(play), *(own_sources(play, each) for each in play.scoundrels()))
    conditions = [each.when for source in sources for each in source.modifiers if "roll" not in each.when]
    return [id for id in play.content.operations if any(matches(id, when.get("operation", ())) for when in conditions)]


def _operations(play: Play, haul: Haul) -> tuple[str, ...]:
    named = play.state.score.operation if haul.operation is None else haul.operation
    return tuple(play.listed("operations", each) for each in ([named] if isinstance(named, str) else named))


def _rep(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    ours = current_tier(play)
    theirs = play.state.factions[haul.target].tier if haul.target else ours
    gap = (theirs if haul.target_tier is None else haul.target_tier) - ours
    lines = [line(msg("A score"), play.numbers.score_rep)]
    if gap:
        lines = _floored([*lines, line(msg("A higher tier") if gap > 0 else msg("A lower tier"), gap)])
    if haul.quiet:
        earned = total(lines)
        lines.append(line(msg("Nobody knows"), -earned))
        lines += [line(source, (earned + 1) // 2) for source, _ in bonuses.applying(To.QUIET_REP)[:1]]
    return lines + bonuses.lines(To.PAYOFF_REP)


def _coin(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    tithed = [line(msg("Tithe"), -tithe(play))] if haul.tithe else []
    return [line(msg("The haul"), haul.coin), *bonuses.lines(To.PAYOFF_COIN), *tithed]


def _heat(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    numbers = play.numbers
    causes = [
        (haul.high_profile, line(msg("High profile"), numbers.high_profile_heat)),
        (haul.hostile_turf, line(msg("Hostile turf"), numbers.hostile_turf_heat)),
        (at_war(play), line(msg("At war"), numbers.war_heat)),
        (haul.killing, line(msg("Killing"), numbers.killing_heat)),
        *((haul.killing, line(each, -numbers.killing_heat)) for each, _ in bonuses.applying(To.IGNORE_KILLING)[:1]),
    ]
    return [
        line(msg("Exposure"), haul.heat),
        *(each for holds, each in causes if holds),
        *bonuses.lines(To.PAYOFF_HEAT),
    ]


def _floored(lines: Sequence[Line]) -> list[Line]:
    return [*lines, line(msg("Not below zero"), -total(lines))] if total(lines) < 0 else list(lines)


def _try_patience(play: Play, haul: Haul) -> None:
    """Each tithe that is withheld ticks the boss's clock, and each time it fills costs a status."""
    if haul.boss != play.state.aftermath.boss:
        play.change("aftermath", boss=haul.boss, patience=None)
    if haul.tithe or not haul.boss:
        return
    clock = play.state.aftermath.patience
    if clock is None or clock not in play.state.clocks:
        name = play.text("clocks", "patience")
        clock = play.add("clocks", None, name=name, size=play.numbers.patience_segments, danger=True)
        play.change("aftermath", patience=clock)
    play.remark(msg("{boss} goes unpaid", boss=play.name("factions", haul.boss)))
    shift_status(play, haul.boss, -play.fill(SEGMENTS, clock, by=1))
