"""One scoundrel's part in a roll: their dice, their share of its effect, and what they pay."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from highdie.engine.bargains import pay_price
from highdie.engine.effect import Factor
from highdie.engine.errors import Refused
from highdie.engine.harm import LESS_DICE, LESS_EFFECT, NEEDS_HELP
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.moves import step
from highdie.engine.words import Term, Word, in_sense, msg
from highdie.games.blades.bonuses import check_use
from highdie.games.blades.moves.attempt import Effort, Push
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import pay_for, pay_for_assist
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.rolling import TO_DICE, TO_EFFECT
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, Target

TO_POTENCY = Target(
    "potency",
    msg("Potency"),
    msg("Adds levels of effect for potency."),
    ON_A_ROLL,
    amount=1,
    reads=("action",),
    when={"roll": ["action"]},
    gives=msg("{n} potency"),
)
TO_QUALITY = Target(
    "quality",
    msg("Quality"),
    msg("Adds levels of effect for quality. Only one such modifier counts."),
    ON_A_ROLL,
    amount=1,
    reads=("action",),
    when={"roll": ["action"]},
    gives=msg("{n} quality"),
)
TO_BEST_RATING = Target(
    "best_rating",
    msg("Roll your best rating"),
    msg("Rolls the highest rating in place of the action's own."),
    ON_A_ROLL,
    reads=("action",),
    when={"roll": ["action", "gathering"]},
    gives=msg("roll your best rating"),
)
TO_IGNORE_QUALITY = Target(
    "ignore_quality",
    msg("Lose no effect to quality or tier"),
    msg("Cancels effect that was lost to quality or tier."),
    ON_A_ROLL,
    reads=("action",),
    when={"roll": ["action"]},
    gives=msg("no effect lost to quality or tier"),
)
TO_IGNORE_SCALE = Target(
    "ignore_scale",
    msg("Lose no effect to scale"),
    msg("Cancels effect that was lost to scale."),
    ON_A_ROLL,
    reads=("action",),
    when={"roll": ["action"]},
    gives=msg("no effect lost to scale"),
)
EXERTED = (TO_DICE.id, TO_BEST_RATING.id, "feat")
EFFECTIVE = (TO_EFFECT.id, TO_POTENCY.id, TO_QUALITY.id, "item_quality")
"""The targets that any roll of an action reads, and those that it reads if it has a level of effect."""
_IGNORED_BY = {Factor.QUALITY: TO_IGNORE_QUALITY.id, Factor.SCALE: TO_IGNORE_SCALE.id}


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
    if effort.use:
        check_use(play, effort.use, roller.bonuses, *([helper.bonuses] if helper else []))
    if effort.push and len(set(effort.push)) < len(effort.push):
        raise Refused("push_repeated", msg("Each benefit of pushing can be taken once on a roll."))
    if effort.bargain and Push.DIE in effort.push:
        play.forbid("push_and_bargain", msg("You can take a die from pushing or from a bargain, not from both."))
    if NEEDS_HELP in roller.harm and Push.ACT not in effort.push and not helper:
        rule = msg("With level 3 harm {name} needs a teammate's help, or a push, to act.", name=play.who(character))
        play.forbid("needs_help", rule)
    pay_for(play, character, roller.bonuses, pushes=len(effort.push), special_armor=effort.special_armor)
    if effort.bargain_price:
        pay_price(play, character, effort.bargain, effort.bargain_price)
    if helper:
        check_in_play(play, helper.character)
        play.need_agreement(helper.character)
        pay_for_assist(play, helper.character, helper.bonuses, character)


def pool_lines(play: Play, roller: Roller) -> list[Line]:
    rating = action_rating(play, roller.character, roller.action)
    lines = [line(Term("actions", roller.action), rating)]
    for source, _ in roller.bonuses.applying(TO_BEST_RATING.id)[:1]:
        best = max(action_rating(play, roller.character, each) for each in play.content.actions)
        lines.append(line(source, best - rating))
    if Push.DIE in roller.effort.push:
        lines.append(line(in_sense("a noun", "Push"), 1))
    if roller.effort.bargain:
        lines.append(line(msg("Devil's bargain"), 1))
    if roller.helper:
        lines.append(line(msg("{name} assists", name=play.who(roller.helper.character)), 1))
    lines += roller.bonuses.lines(TO_DICE.id)
    if LESS_DICE in roller.harm:
        lines.append(line(roller.harm[LESS_DICE], -1))
    return lines


def effect_lines(roller: Roller, factors: Mapping[Factor, int]) -> list[Line]:
    """Gives what the roller adds to the effect that the GM set. Several fine items are no better than one."""
    bonuses = roller.bonuses
    lines = [line(in_sense("a noun", "Push"), 1)] if Push.EFFECT in roller.effort.push else []
    lines += bonuses.lines(TO_EFFECT.id) + bonuses.lines(TO_POTENCY.id) + bonuses.lines(TO_QUALITY.id)[:1]
    for factor, ignoring in _IGNORED_BY.items() if factors else ():
        if factors.get(factor, 0) < 0:
            lines += [line(source, -factors[factor]) for source, _ in bonuses.applying(ignoring)[:1]]
    if LESS_EFFECT in roller.harm:
        lines.append(line(roller.harm[LESS_EFFECT], -1))
    return lines


@step
def own_effect(play: Play, roller: Roller, factors: Mapping[Factor, int]) -> list[Line]:
    """Gives a roller's lines of effect, with any that a module adds."""
    return effect_lines(roller, factors)


@step
def hindrances(play: Play, character: str, waived: Collection[int] = ()) -> dict[int, Word]:
    """Gives the penalties on a scoundrel's roll, by the level of harm at which each is felt."""
    return {}
