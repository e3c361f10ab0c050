"""A venture is one roll, whoever makes it. The alert limits what it may try, and lowers its effect."""

from collections.abc import Iterator
from typing import NamedTuple

from highdie.engine.modifiers import Line, line
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import Benefit
from highdie.games.code_black.moves.conditions import nearly_noticed
from highdie.games.code_black.moves.engagement import AssignConditions
from highdie.games.code_black.operatives import called
from highdie.games.code_black.sheets import SHEDS, STEALTH, Aim, Alert, Approach, Tactics
from highdie.games.code_black.tracking import (
    NOT_TRACKING,
    alert_in,
    area_of,
    holders,
    in_sight,
    is_exposed,
    is_noticed,
    present,
    taken_out,
    tracking,
)

CONDITIONS_DUE = msg("The {gm} has yet to say who starts Noticed, and who Exposed.")


class Venture(NamedTuple):
    rollers: tuple[str, ...]
    tactics: Tactics
    follow: str | None = None
    clock: str | None = None


class Barrier(NamedTuple):
    """Names a rule that stands in a roll's way."""

    code: str
    rule: Message


def area_for(play: Play, venture: Venture) -> str | None:
    """Gives the area of a roll. A group that the GM has allowed to span areas is in the worst of them."""
    areas = [area_of(play, each) for each in venture.rollers]
    return min(areas, key=lambda area: alert_in(play, area).rank, default=None)


def bars(play: Play, venture: Venture) -> Iterator[Barrier]:
    if not tracking(play):
        if venture.tactics.aim or venture.tactics.expose:
            yield Barrier("not_tracking", NOT_TRACKING)
        return
    if len({area_of(play, each) for each in venture.rollers}) > 1:
        yield Barrier("split_up", msg("A group action needs everyone who rolls in the same area."))
    setup = play.sheet(venture.follow).setup if venture.follow else None
    if setup and setup.benefit is Benefit.POSITION and len(venture.rollers) > 1:
        yield Barrier("one_follower", msg("A setup for position covers one follower, not a group."))
    yield from approach_bars(play, venture)
    yield from aim_bars(play, venture)
    yield from mixed_bars(venture.tactics)


def approach_bars(play: Play, venture: Venture) -> Iterator[Barrier]:
    hunted = alert_in(play, area_for(play, venture)) is Alert.HUNTED
    if venture.tactics.approach is Approach.STEALTH_ATTACK and hunted and not _set_up_quietly(play, venture.follow):
        yield Barrier("needs_setup", msg("While Hunted, a stealth attack must follow a teammate's stealthy setup."))


def aim_bars(play: Play, venture: Venture) -> Iterator[Barrier]:
    aim = venture.tactics.aim
    if aim is Aim.EASE_ALERT:
        yield from _easing_bars(play, venture)
    elif aim is Aim.ELIMINATE_HUNTERS:
        if alert_in(play, area_for(play, venture)) is not Alert.HUNTED:
            yield Barrier("not_hunted", msg("Nobody is hunting the crew there."))
    elif aim:
        condition = SHEDS[aim]
        held = [each for each in venture.rollers if each in holders(play, condition)]
        if not held:
            term = Term("conditions", condition)
            yield Barrier("nothing_to_shed", msg("Nobody who rolls is {condition}.", condition=term))
        if aim is Aim.REMOVE_NOTICED and (seen := tuple(called(play, each) for each in held if is_exposed(play, each))):
            yield Barrier("exposed", msg("{names} must shed Exposed before Noticed.", names=seen))


def mixed_bars(tactics: Tactics) -> Iterator[Barrier]:
    if tactics.aim is Aim.ELIMINATE_HUNTERS:
        if tactics.approach is Approach.STEALTH:
            yield Barrier("aim_needs_attack", msg("Eliminating the hunters takes a stealth attack, or going loud."))
        return
    if tactics.aim and tactics.approach is not Approach.STEALTH:
        yield Barrier("aim_needs_stealth", msg("Slipping from sight takes plain stealth, not an attack or noise."))
    if tactics.aim and tactics.expose:
        yield Barrier("aim_needs_cover", msg("Nobody slips from sight by leaving cover."))


def effect_lines(play: Play, venture: Venture, level: Alert) -> list[Line]:
    """Gives what cover and the alert do to a roll that is made at `level`, after any setup or trade."""
    tactics, lines = venture.tactics, []
    if tactics.expose or any(is_exposed(play, each) for each in venture.rollers):
        lines.append(line(Term("conditions", "exposed"), 1))
    if hampered(tactics.approach, level):
        lines.append(line(Term("alerts", level), -1))
    return lines


def hampered(approach: Approach, level: Alert) -> bool:
    if approach is Approach.STEALTH_ATTACK:
        return level is not Alert.HIDDEN
    return approach is Approach.STEALTH and level is Alert.HUNTED


def seen_coming(play: Play, venture: Venture) -> bool:
    """Says whether a stealth attack has zero effect, because someone who makes it is Noticed."""
    attack = venture.tactics.approach is Approach.STEALTH_ATTACK
    return attack and any(is_noticed(play, each) for each in venture.rollers)


def _easing_bars(play: Play, venture: Venture) -> Iterator[Barrier]:
    area = area_for(play, venture)
    alert, nearly = alert_in(play, area), nearly_noticed(play)
    active = (each for each in present(play, area) if each in venture.rollers or not taken_out(play, each))
    if alert is Alert.HUNTED:
        yield Barrier("hunted", msg("A hunt ends only when the hunters are eliminated."))
    elif alert is Alert.HIDDEN:
        yield Barrier("already_hidden", msg("The crew is already Hidden."))
    elif play.prompts(AssignConditions, "score"):
        yield Barrier("conditions_due", CONDITIONS_DUE)
    elif seen := tuple(called(play, each) for each in active if in_sight(play, each) or each in nearly):
        rule = msg("The alert cannot ease while anyone is Noticed or Exposed: {names}.", names=seen)
        yield Barrier("still_in_sight", rule)


def _set_up_quietly(play: Play, teammate: str | None) -> bool:
    setup = play.sheet(teammate).setup if teammate else None
    return setup is not None and STEALTH(play).loud_setups.get(teammate or "") != setup.roll
