"""The pages' offers are worked out by the same rules as the moves. Nothing here refuses."""

from collections.abc import Iterable

from highdie.engine.moves import Params
from highdie.engine.schema import Record
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.moves.action import final_position
from highdie.games.blades.moves.attempt import Stakes
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.conditions import nearly_noticed
from highdie.games.code_black.moves.engagement import AssignConditions
from highdie.games.code_black.moves.rolls import venture_of
from highdie.games.code_black.operatives import called, exists, is_scoundrel
from highdie.games.code_black.sheets import STEALTH, Aim, Alert, Approach, Condition, Tactics
from highdie.games.code_black.tracking import (
    alert_in,
    alert_of,
    area_name,
    area_of,
    holders,
    is_exposed,
    present,
    targets,
    tracking,
)
from highdie.games.code_black.ventures import (
    CONDITIONS_DUE,
    Barrier,
    Venture,
    aim_bars,
    approach_bars,
    area_for,
    hampered,
    mixed_bars,
    seen_coming,
)


class OperativeStatus(Record, frozen=True, kw_only=True):
    id: str
    name: Word
    scoundrel: bool
    area: str | None
    alert: Alert
    conditions: list[Condition]
    nearly_noticed: bool
    aim: Aim | None
    """The next step back toward Hidden that they can take."""


class Zone(Record, frozen=True, kw_only=True):
    """A zone is the main area, whose id is None, or a further one."""

    id: str | None
    name: Word
    alert: Alert
    members: list[OperativeStatus]
    targets: list[OperativeStatus]
    hint: Message | None = None


class TacticChoice(Record, frozen=True, kw_only=True):
    id: str
    barred: Message | None = None
    """Why it cannot be chosen now."""
    cost: Message | None = None
    relevant: bool = True
    """False for an aim that has nothing to work on."""


class TacticOffers(Record, frozen=True, kw_only=True):
    area: Word
    alert: Alert
    level: Alert
    """What the roll is made at, after any setup or trade."""
    rollers: tuple[str, ...]
    exposed: bool
    """Everyone who rolls is Exposed already."""
    approaches: list[TacticChoice]
    aims: list[TacticChoice]
    expose: TacticChoice


def standing(play: Play, operative: str) -> OperativeStatus | None:
    return _standing(play, operative) if tracking(play) and exists(play, operative) else None


def zones(play: Play) -> list[Zone]:
    """Lists the areas, of which there are none while nothing is tracked."""
    return [_zone(play, area) for area in (None, *STEALTH(play).areas)] if tracking(play) else []


def tactic_offers(play: Play, params: Params | None) -> TacticOffers | None:
    """Gives what is open to an action, a group action or a cohort's roll."""
    if params is None or not tracking(play):
        return None
    venture = venture_of(params)
    level = Alert.of(final_position(play, params)) if isinstance(params, Stakes) else alert_of(play, venture.rollers[0])
    return offers_for(play, venture, level)


def offers_for(play: Play, venture: Venture, level: Alert) -> TacticOffers:
    area, now = area_for(play, venture), venture.tactics
    exposing = mixed_bars(Tactics(aim=now.aim, expose=True))
    return TacticOffers(
        area=area_name(play, area) if STEALTH(play).areas else "",
        alert=alert_in(play, area),
        level=level,
        rollers=venture.rollers,
        exposed=bool(venture.rollers) and all(is_exposed(play, each) for each in venture.rollers),
        approaches=[_approach(play, venture, each, level) for each in Approach],
        aims=[_aim(play, venture, Tactics(aim=each, approach=now.approach, expose=now.expose)) for each in Aim],
        expose=TacticChoice(id="expose", barred=_first(each for each in exposing if each.code == "aim_needs_cover")),
    )


def _approach(play: Play, venture: Venture, approach: Approach, level: Alert) -> TacticChoice:
    tried = venture._replace(tactics=Tactics(approach=approach, aim=venture.tactics.aim))
    cost = msg("−1 effect") if hampered(approach, level) else None
    if approach is Approach.LOUD and tried.tactics.aim is not Aim.ELIMINATE_HUNTERS:
        cost = msg("{level} after", level=Term("alerts", Alert.HUNTED))
    if seen_coming(play, tried):
        cost = msg("zero effect")
    barred = _first([*mixed_bars(tried.tactics), *approach_bars(play, tried)])
    return TacticChoice(id=approach, barred=barred, cost=cost)


def _aim(play: Play, venture: Venture, tactics: Tactics) -> TacticChoice:
    bars = [*aim_bars(play, venture._replace(tactics=tactics)), *mixed_bars(tactics)]
    relevant = not any(bar.code in ("nothing_to_shed", "already_hidden", "not_hunted") for bar in bars)
    return TacticChoice(id=str(tactics.aim), barred=_first(bars), relevant=relevant)


def _first(bars: Iterable[Barrier]) -> Message | None:
    return next((bar.rule for bar in bars), None)


def _zone(play: Play, area: str | None) -> Zone:
    members = {each: _standing(play, each) for each in present(play, area)}
    hunted = [members[each] for each in targets(play) if each in members]
    name, alert = area_name(play, area), alert_in(play, area)
    hint = _hint(play, alert, list(members.values()), len(hunted))
    return Zone(id=area, name=name, alert=alert, members=list(members.values()), targets=hunted, hint=hint)


def _hint(play: Play, alert: Alert, members: list[OperativeStatus], targets: int) -> Message:
    if not members:
        return msg("Nobody is here.")
    if targets:
        return msg("Hostiles attack in this order.") if targets > 1 else msg("Hostiles can attack.")
    if alert is Alert.HUNTED:
        return msg("The hunters can find nobody. The hunt ends when they are eliminated.")
    if play.prompts(AssignConditions, "score"):
        return CONDITIONS_DUE
    if alert is Alert.HIDDEN:
        return (
            msg("Tap a condition to shed it.") if any(it.conditions for it in members) else msg("Nobody has been seen.")
        )
    if any(each.aim is Aim.EASE_ALERT for each in members):
        return msg("Nobody in action is in sight, so a roll can calm things down.")
    return msg("Shed every condition to hide again.")


def _standing(play: Play, operative: str) -> OperativeStatus:
    area = area_of(play, operative)
    open_aims = (aim for aim in Aim if not _aim(play, Venture((operative,), Tactics()), Tactics(aim=aim)).barred)
    return OperativeStatus(
        id=operative,
        name=called(play, operative),
        scoundrel=is_scoundrel(play, operative),
        area=area,
        alert=alert_in(play, area),
        conditions=[each for each in Condition if operative in holders(play, each)],
        nearly_noticed=operative in nearly_noticed(play),
        aim=next(open_aims, None),
    )
