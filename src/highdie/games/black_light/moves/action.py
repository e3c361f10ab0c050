"""An Agent makes an action roll with light and black dice."""

from typing import Annotated

from highdie.engine.bargains import Price, pay_price
from highdie.engine.effect import Factor, assessed
from highdie.engine.errors import Refused
from highdie.engine.harm import LESS_DICE, LESS_EFFECT, NEEDS_HELP, penalties
from highdie.engine.levels import Effect
from highdie.engine.mechanics.triggers import note_roll
from highdie.engine.modifiers import Bonuses, Line, line, total
from highdie.engine.moves import OWNER, move
from highdie.engine.play import adjustment
from highdie.engine.runtime.drafts import JOINABLE, Offerable
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Term, Word, msg
from highdie.games.black_light.content import TalentId, To
from highdie.games.black_light.moves.last_roll import Acted, resolve
from highdie.games.black_light.moves.skills import RollParams, best_means
from highdie.games.black_light.moves.stress import Stressed, take_stress
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import ActionRoll, RollTerms
from highdie.games.black_light.talents import bonuses_for, paid_for, roll_facts


class Attempt(RollParams, frozen=True, kw_only=True):
    bargain: Offerable = ""
    bargain_price: Price | None = None
    assist: Annotated[CharacterId | None, JOINABLE] = None
    ritual: bool = False
    against: CharacterId | None = None
    """The Agent whom this one is acting against."""
    combat: bool = False
    at_risk: bool = True
    """False when the Handler says that neither mind nor body is at risk, which leaves out the Stress dice."""
    push_to_act: bool = False
    harm_applies: bool = True
    waive: tuple[Number, ...] = ()
    """The levels of harm that do not bear on this roll."""
    adjust_black: Number = 0
    effect: Effect = Effect.STANDARD
    factors: dict[Factor, Number] = {}
    clock: ClockId | None = None


@move(by=OWNER, drafted=True)
def action(play: Play, attempt: Attempt) -> Acted:
    """Rolls light and black dice for something risky, pays for feats and help, and ticks the chosen clock."""
    character = attempt.character
    facts = roll_facts("action", attempt.skill, combat=attempt.combat, ritual=attempt.ritual)
    bonuses = bonuses_for(play, character, facts, attempt.use)
    harm = penalties(play, character, attempt.waive) if attempt.harm_applies else {}
    _check_rules(play, attempt, harm)
    terms = RollTerms(
        skill=attempt.skill,
        light=max(0, play.tally("light", _light_dice(play, attempt, bonuses, harm))),
        at_risk=attempt.at_risk,
        tempts_void=attempt.ritual or attempt.against is not None,
        ritual=attempt.ritual,
        combat=attempt.combat,
        adjust_black=attempt.adjust_black,
        assist=attempt.assist,
        on_success=Effect.ZERO.shifted(play.tally("effect", _effect_lines(attempt, bonuses, harm))),
        goal=attempt.goal,
    )
    _remark_on(play, attempt, bonuses)
    paid_for(play, bonuses, attempt.use)
    # As with a push, Stress that is paid for a roll is in that roll.
    feats = bonuses.total(To.FEAT) * play.numbers.feat_stress
    take_stress(play, character, feats + attempt.push_to_act * play.numbers.push_stress)
    pay_price(play, character, attempt.bargain, attempt.bargain_price)
    acted = resolve(play, character, ActionRoll(terms=terms, effect=Effect.ZERO, clock=attempt.clock))
    note_roll(play, facts, character, acted.highest, acted.band)
    play.tell(_headline(play, attempt), Term("bands", acted.band))
    return acted


@move(by=OWNER)
def feat(play: Play, character: CharacterId, talent: TalentId, text: Name = "") -> Stressed:
    """Pays for a Talent's feat that needs no roll."""
    play.set_out(character)
    bonuses = paid_for(play, bonuses_for(play, character, roll_facts("feat"), [talent]), [talent])
    cost, term = bonuses.total(To.FEAT), Term("talents", talent)
    play.tell(msg("{name} calls on {talent}", name=play.who(character), talent=term), text)
    return Stressed(trauma=take_stress(play, character, cost * play.numbers.feat_stress))


def _check_rules(play: Play, attempt: Attempt, harm: dict[int, Word]) -> None:
    character, helper = attempt.character, attempt.assist
    play.set_out(character)
    if helper == character:
        raise Refused("assists_self", msg("Nobody can assist their own roll."))
    if attempt.against == character:
        raise Refused("against_self", msg("Name another Agent to act against."))
    if attempt.combat and not play.agent(character).combat_gear:
        play.forbid("no_weapon", msg("A Combat Roll needs a weapon, and {name} has none.", name=play.who(character)))
    if NEEDS_HELP in harm and not (helper or attempt.push_to_act):
        play.forbid("needs_help", msg("With level 3 harm you need a teammate's help, or a push, to act at all."))
    if helper:
        if helper == attempt.against:
            play.forbid("assists_target", msg("{name} cannot assist a roll against themselves.", name=play.who(helper)))
        play.set_out(helper)
        play.need_agreement(helper)


def _light_dice(play: Play, attempt: Attempt, bonuses: Bonuses, harm: dict[int, Word]) -> list[Line]:
    lines = best_means(play, attempt)
    if attempt.bargain:
        lines.append(line(msg("Devil's Bargain"), 1))
    if attempt.assist:
        lines.append(line(msg("{name} assists", name=play.who(attempt.assist)), 1))
    traded = [each for each in bonuses.lines(To.DICE) if each.amount < 0]
    lines += [each for each in bonuses.lines(To.DICE) if each.amount >= 0] + adjustment(attempt.adjust)
    if LESS_DICE in harm and total(lines) > 0:
        lines.append(line(harm[LESS_DICE], -1))
    if traded and attempt.use and total(lines + traded) < 0:
        play.forbid("no_die_to_trade", msg("{source} costs a light die, and none is left.", source=traded[0].source))
    return lines + traded


def _effect_lines(attempt: Attempt, bonuses: Bonuses, harm: dict[int, Word]) -> list[Line]:
    lines = assessed(attempt.effect, attempt.factors) + bonuses.lines(To.EFFECT)
    return [*lines, line(harm[LESS_EFFECT], -1)] if LESS_EFFECT in harm else lines


def _headline(play: Play, attempt: Attempt) -> Word:
    name = play.who(attempt.character)
    if attempt.ritual:
        deed = msg("{name} performs a ritual", name=name)
    elif attempt.against:
        deed = msg("{name} acts against {other}", name=name, other=play.who(attempt.against))
    elif attempt.combat:
        deed = msg("{name} fights", name=name)
    elif attempt.skill:
        deed = msg("{name} rolls {skill}", name=name, skill=Term("skills", attempt.skill))
    else:
        deed = msg("{name} acts", name=name)
    return msg("{deed}: {goal}", deed=deed, goal=attempt.goal) if attempt.goal else deed


def _remark_on(play: Play, attempt: Attempt, bonuses: Bonuses) -> None:
    if attempt.bargain:
        play.remark(msg("Devil's Bargain: {text}", text=Term("bargains", attempt.bargain)))
    for each in bonuses.lines(To.FEAT):
        play.remark(msg("{name} calls on {talent}", name=play.who(attempt.character), talent=each.source))
    if not attempt.at_risk:
        play.remark(msg("Neither mind nor body is at risk"))
