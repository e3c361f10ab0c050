"""The payoff gives the crew a score's rep and coin, less the boss's tithe."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import chain

from msgspec.structs import astuple

from highdie.engine.announcements import Announcement
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after, wraps
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Bonuses, Line, line, matches, total
from highdie.engine.moves import GM, Occasion, Params, move, step
from highdie.engine.play import adjustment, made_at
from highdie.engine.schema import Count, Id, Kept, Name, Number, Record, Sheet, Shown
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import crew_bonuses, crew_sources, own_sources
from highdie.games.blades.journal import score_results
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.politics import faction_tier
from highdie.games.blades.modules.crew.rep import gain_rep
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.crew.treasury import LOOT
from highdie.games.blades.moves.aftermath import Stage, check_score_over, clear_aftermath
from highdie.games.blades.moves.past_scores import latest_score, record_score, record_standing
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.sheets.vocabulary import FactionId
from highdie.games.blades.targets import Target, WordedCondition


class SocialClass(StrEnum):
    LOWER = "lower"
    HIGH = "high"


class Takings(Record, frozen=True, kw_only=True):
    rep: int = 0
    coin: int = 0
    heat: int = 0


class PayoffFields(Sheet, frozen=True, kw_only=True):
    payoff: Kept[dict[Id, tuple[Line, ...]]] = {}
    """This holds the breakdowns of the score's latest payoff."""


PAYOFF = AddedFields("aftermath", PayoffFields)


class PayoffRecord(Sheet, frozen=True, kw_only=True):
    payoff: Shown[Takings | None] = None
    rep: Shown[Count] = 0
    """The crew had this much rep once it was paid."""


PAYOFF_RECORD = AddedFields("scores.*", PayoffRecord)
AT_PAYOFF = msg("Payoff and prison")
PAYOFF_ANNOUNCEMENT = Announcement("payoff")
PAYOFF_STAGE = Stage("payoff", 10)
_CLASSES = {SocialClass.LOWER.value: msg("The lower class"), SocialClass.HIGH.value: msg("High society")}
CLIENT_CONDITION = WordedCondition("client_class", SocialClass, msg("Clients"), words=_CLASSES)
TARGET_CONDITION = WordedCondition("target_class", SocialClass, msg("Targets"), words=_CLASSES)
TO_PAYOFF_COIN = Target(
    "payoff_coin", msg("Coin at payoff"), msg("Adds coin to a payoff."), AT_PAYOFF, amount=1, reads=("operation",)
)
TO_PAYOFF_REP = Target(
    "payoff_rep", msg("Rep at payoff"), msg("Adds rep to a payoff."), AT_PAYOFF, amount=1, reads=("operation",)
)
TO_QUIET_REP = Target(
    "quiet_rep",
    msg("Some rep for a quiet score"),
    msg("Keeps half the rep of a score that nobody hears of."),
    AT_PAYOFF,
)


TITHE = NamedFormula("tithe", msg("The tithe"), sheets=())


class Haul(Params, frozen=True, kw_only=True):
    coin: Count = 0
    heat: Count = 0
    """This is the score's exposure: 0, 2, 4 or 6."""
    target: FactionId | None = None
    target_tier: Count | None = None
    """By default it is the target faction's tier, or else the crew's own."""
    operation: Name | tuple[Name, ...] | None = None
    """This names one kind of job or several. By default it is that of the plan."""
    client_class: SocialClass | None = None
    target_class: SocialClass | None = None
    quiet: bool = False
    """Nobody hears of a quiet score, so it earns no rep."""
    high_profile: bool = False
    """A target that is high-profile or well connected adds heat."""
    hostile_turf: bool = False
    """A score on hostile turf adds heat."""
    killing: bool = False
    """A killing adds heat."""
    tithe: bool = False
    """This says whether the crew pays its tithe."""
    boss: FactionId | None = None
    """This faction expects a tithe. If it gets none, its patience clock ticks."""
    extra_rep: Number = 0
    extra_coin: Number = 0
    extra_heat: Number = 0


@move(by=GM, drafted=True, aloud=True, occasion=Occasion(over=lambda play, _: PAYOFF(play).payoff))
def payoff(play: Play, haul: Haul) -> Takings:
    """Marks a score's rep and heat. Its coin waits as loot."""
    classes = {"client_class": haul.client_class, "target_class": haul.target_class}
    bonuses = crew_bonuses(play, {"operation": _operations(play, haul), **classes})
    sums = {name: _floored(lines) for name, lines in payoff_sums(play, haul, bonuses).items()}
    paid = Takings(**{name: play.tally(name, lines) for name, lines in sums.items()})
    take_payoff(play, haul, paid)
    PAYOFF.at(play).set(payoff={name: tuple(lines) for name, lines in sums.items()})
    record_target(play, record_payoff(play, paid), haul)
    play.tell(msg("The crew is paid"), takings_words(play, paid))
    return paid


@step
def payoff_sums(play: Play, haul: Haul, bonuses: Bonuses) -> dict[str, list[Line]]:
    """Gives the lines of each field of the `Takings`."""
    return {
        "rep": _rep(play, haul, bonuses) + adjustment(haul.extra_rep),
        "coin": _coin(play, haul, bonuses) + adjustment(haul.extra_coin),
    }


@step
def take_payoff(play: Play, haul: Haul, paid: Takings) -> None:
    """Gives the crew a payoff's rep, and adds its coin to the loot."""
    if lost := paid.rep - gain_rep(play, paid.rep):
        play.remark(msg("The rep track is full, and {lost} is lost", lost=lost))
    play.mark(LOOT, by=paid.coin)


@step
def takings_words(play: Play, paid: Takings) -> Word:
    """Describes what a payoff brought, for the log."""
    return msg("{rep} rep, {coin} coin", rep=paid.rep, coin=paid.coin)


@step
def record_target(play: Play, score: str, haul: Haul) -> None:
    """Names the target in a past score's record, if the plan did not."""


def tithe(play: Play) -> int:
    return max(0, Scope(play).formula(TITHE.id))


def pays_by_kind(play: Play) -> bool:
    """Says whether the operation, or who was involved, could change the payoff."""
    return any(each.to == TO_PAYOFF_COIN.id and each.when for source in crew_sources(play) for each in source.modifiers)


def paying_operations(play: Play) -> list[str]:
    """Gives the kinds of job that the crew is paid differently for."""
    sources = chain(crew_sources(play), *(own_sources(play, each) for each in play.scoundrels()))
    conditions = [each.when for source in sources for each in source.modifiers if "roll" not in each.when]
    return [id for id in play.content.operations if any(matches(id, when.get("operation", ())) for when in conditions)]


def record_payoff(play: Play, paid: Takings) -> str:
    """Writes a payoff into its past score, on top of any earlier one, and gives that id."""
    id = _paid_late(play) or record_score(play)
    record_standing(play, id)
    rep, coin, heat = astuple(PAYOFF_RECORD(play, id).payoff or Takings())
    PAYOFF_RECORD.at(play, id).set(payoff=Takings(rep=rep + paid.rep, coin=coin + paid.coin, heat=heat + paid.heat))
    return id


@after(record_standing)
def _record_rep(play: Play, score: str) -> None:
    PAYOFF_RECORD.at(play, score).set(rep=CREW(play).rep)


@wraps(score_results)
def _tell_payoff(inner: Callable[..., list[Word]], play: Play, id: str) -> list[Word]:
    paid = PAYOFF_RECORD(play, id).payoff
    return inner(play, id) + ([payoff_line(play, paid)] if paid else [])


@step
def payoff_line(play: Play, paid: Takings) -> Word:
    """Describes a payoff for the journal."""
    return msg("Payoff: {coin} coin, {rep} rep", coin=paid.coin, rep=paid.rep)


@wraps(check_score_over)
def _check_paid(_inner: Callable[..., None], play: Play) -> None:
    """Lets only the GM move the table on until the payoff, which is their word that the score is over."""
    if not PAYOFF(play).payoff:
        play.need_gm(msg("Until the crew is paid, only the {gm} can move the table on."))


@after(clear_aftermath)
def _forget_payoff(play: Play, stage: str) -> None:
    PAYOFF.at(play).set(payoff={})


def _paid_late(play: Play) -> str | None:
    """Gives the latest score, if its downtime is over and nothing says that the crew has pulled another."""
    state, id = play.state, latest_score(play)
    if id is None or state.aftermath.score or state.phase in (Phase.SCORE, Phase.DOWNTIME):
        return None
    if PAYOFF_RECORD(play, id).payoff is None:
        return id
    another_night = any(night.began > (made_at(id) or 0) for night in state.nights.values())
    return id if state.score.ended and not another_night else None


def _operations(play: Play, haul: Haul) -> tuple[str, ...]:
    named = play.state.score.operation if haul.operation is None else haul.operation
    return tuple(play.listed("operations", each) for each in ([named] if isinstance(named, str) else named))


def _rep(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    ours = current_tier(play)
    theirs = faction_tier(play, haul.target) if haul.target_tier is None else haul.target_tier
    gap = 0 if theirs is None else theirs - ours
    lines = [line(msg("A score"), CREW_NUMBERS(play).score_rep)]
    if gap:
        lines = _floored([*lines, line(msg("A higher tier") if gap > 0 else msg("A lower tier"), gap)])
    if haul.quiet:
        earned = total(lines)
        lines.append(line(msg("Nobody knows"), -earned))
        lines += [line(source, (earned + 1) // 2) for source, _ in bonuses.applying(TO_QUIET_REP.id)[:1]]
    return lines + bonuses.lines(TO_PAYOFF_REP.id)


def _coin(play: Play, haul: Haul, bonuses: Bonuses) -> list[Line]:
    tithed = [line(msg("Tithe"), -tithe(play))] if haul.tithe else []
    return [line(msg("The haul"), haul.coin), *bonuses.lines(TO_PAYOFF_COIN.id), *tithed]


def _floored(lines: Sequence[Line]) -> list[Line]:
    return [*lines, line(msg("Not below zero"), -total(lines))] if total(lines) < 0 else list(lines)
