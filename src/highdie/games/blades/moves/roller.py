"""One scoundrel's part in a roll: their dice, their share of its effect, and what they pay."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from highdie.engine.effect import Factor
from highdie.engine.errors import Refused
from highdie.engine.harm import LESS_DICE, LESS_EFFECT, NEEDS_HELP
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.bonuses import check_use
from highdie.games.blades.content import To
from highdie.games.blades.moves.attempt import Effort, Push
from highdie.games.blades.moves.pushing import pay_for
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.stress import check_in_play
from highdie.games.blades.play import Play

_IGNORED_BY = {Factor.QUALITY: To.IGNORE_QUALITY, Factor.SCALE: To.IGNORE_SCALE}


class Helper(Struct, frozen=True):
    character: str
    bonuses: Bonuses


class Roller(Struct, frozen=True):
    character: str
    action: str
    effort: Effort
    bonuses: Bonuses
    harm: dict[int, Word]
    helper: Helper | None = None


def check_assist(assist: str | None, rollers: Collection[str]) -> None:
    if assist in rollers:
        raise Refused("assists_self", msg("Nobody can assist their own roll."))


def tell_bargains(play: Play, efforts: Iterable[Effort]) -> None:
    for effort in efforts:
        if effort.bargain:
            play.remark(msg("Devil's bargain: {text}", text=effort.bargain))


def commit(play: Play, roller: Roller) -> None:
    """Checks a roller's choices and pays for them. A roll that is pushed into a trauma still resolves."""
    character, effort, helper = roller.character, roller.effort, roller.helper
    check_in_play(play, character)
    play.need_agreement(character)
    check_use(play, effort.use, roller.bonuses, *([helper.bonuses] if helper else []))
    if len(set(effort.push)) < len(effort.push):
        raise Refused("push_repeated", msg("Each benefit of pushing can be taken once on a roll."))
    if Push.DIE in effort.push and effort.bargain:
        play.forbid("push_and_bargain", msg("You can take a die from pushing or from a bargain, not from both."))
    if NEEDS_HELP in roller.harm and Push.ACT not in effort.push and not helper:
        rule = msg("With level 3 harm {name} needs a teammate's help, or a push, to act.", name=play.who(character))
        play.forbid("needs_help", rule)
    pay_for(play, character, roller.bonuses, pushes=len(effort.push), special_armor=effort.special_armor)
    if helper:
        check_in_play(play, helper.character)
        play.need_agreement(helper.character)
        stress = 0 if helper.bonuses.applying(To.FREE_ASSIST) else play.numbers.assist_stress
        pay_for(play, helper.character, helper.bonuses, stress=stress)


def pool_lines(play: Play, roller: Roller) -> list[Line]:
    rating = action_rating(play, roller.character, roller.action)
    lines = [line(Term("actions", roller.action), rating)]
    for source, _ in roller.bonuses.applying(To.BEST_RATING)[:1]:
        best = max(action_rating(play, roller.character, each) for each in play.content.actions)
        lines.append(line(source, best - rating))
    if Push.DIE in roller.effort.push:
        lines.append(line(msg("Push"), 1))
    if roller.effort.bargain:
        lines.append(line(msg("Devil's bargain"), 1))
    if roller.helper:
        lines.append(line(msg("{name} assists", name=play.who(roller.helper.character)), 1))
    lines += roller.bonuses.lines(To.DICE)
    if LESS_DICE in roller.harm:
        lines.append(line(roller.harm[LESS_DICE], -1))
    return lines


def effect_lines(roller: Roller, factors: Mapping[Factor, int]) -> list[Line]:
    """What the roller adds to the effect that the GM set. Several fine items are no better than one."""
    bonuses = roller.bonuses
    lines = [line(msg("Push"), 1)] if Push.EFFECT in roller.effort.push else []
    lines += bonuses.lines(To.EFFECT) + bonuses.lines(To.POTENCY) + bonuses.lines(To.QUALITY)[:1]
    lines += bonuses.lines(To.ITEM_QUALITY)[:1]
    for factor, ignoring in _IGNORED_BY.items():
        if factors.get(factor, 0) < 0:
            lines += [line(source, -factors[factor]) for source, _ in bonuses.applying(ignoring)[:1]]
    if LESS_EFFECT in roller.harm:
        lines.append(line(roller.harm[LESS_EFFECT], -1))
    return lines
