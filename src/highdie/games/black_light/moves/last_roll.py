"""Throws an action's dice, which then stay on the table to be pushed."""

from msgspec.structs import asdict

from highdie.engine.effect import ticks_for, with_effect
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.triggers import note_roll
from highdie.engine.modifiers import Facts, Line, line
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.play import adjustment
from highdie.engine.schema import Name, Number, Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.black_light.content import To
from highdie.games.black_light.dice import LightAndBlack
from highdie.games.black_light.moves.panic import PanicDue
from highdie.games.black_light.moves.stress import take_stress
from highdie.games.black_light.moves.void import take_void
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, ActionRoll, RollTerms
from highdie.games.black_light.talents import bonuses_for, paid_for, roll_facts


class Acted(Record, frozen=True, kw_only=True):
    light: int
    black: int
    highest: int
    band: Band
    effect: Effect
    ticks: int
    panic: bool
    void: bool


class Pushed(Acted, frozen=True, kw_only=True):
    better: bool
    """The band is higher than that of the roll that it replaces."""
    worse: bool


def resolve(play: Play, character: str, roll: ActionRoll) -> Acted:
    """Throws an action with the black dice of this moment, and replaces whatever an earlier throw of it did."""
    terms = roll.terms
    black = max(0, play.tally("black", _black_dice(play, character, terms)))
    reading = play.roll(LightAndBlack(terms.light, black))
    effect = Effect.ZERO if reading.band is Band.BAD else terms.on_success
    panic, void = reading.black_one, terms.tempts_void and reading.black_highest
    AGENT.at(play, character).set(
        last_roll=replace(with_effect(play, roll, effect), band=reading.band, panic=panic, void=void)
    )
    if reading.band is not Band.BAD:
        play.remark(msg("{effect} effect", effect=Term("effects", effect)))
    if terms.assist and terms.assist in play.teammates(character):
        take_stress(play, terms.assist, play.numbers.assist_stress)
    if void:
        take_void(play, character, 1)
        play.remark(msg("A black die is highest: {name} marks Void", name=play.who(character)))
    if panic:
        play.prompt(character, PanicDue(trigger="black-one"))
        play.remark(msg("A black die shows 1: {name} must roll for Panic", name=play.who(character)))
    return Acted(
        light=terms.light,
        black=black,
        highest=reading.highest,
        band=reading.band,
        effect=effect,
        ticks=ticks_for(play, effect),
        panic=panic,
        void=void,
    )


def push_bar(play: Play, character: str) -> Message | None:
    """Says why the last roll cannot be pushed, if it cannot."""
    roll = play.agent(character).last_roll
    if roll is None:
        return _no_roll(play, character)
    if roll.panic:
        return msg("A roll in which a black die showed 1 cannot be pushed.")
    if roll.void:
        return msg("A roll that marked Void cannot be pushed.")
    return None


def grit_bar(play: Play, character: str) -> Message | None:
    if play.agent(character).grit_spent:
        return msg("{name} has no Grit until they return home.", name=play.who(character))
    return None


def push_facts(roll: ActionRoll) -> Facts:
    return roll_facts("push", roll.terms.skill, combat=roll.terms.combat, ritual=roll.terms.ritual)


@derived("characters.*.can_push")
def can_push(play: Play, character: str) -> bool:
    return play.agent(character).in_the_field and push_bar(play, character) is None


@move(by=OWNER, drafted=True)
def push(play: Play, character: CharacterId, use: tuple[Name, ...] = (), adjust: Number = 0) -> Pushed:
    """Marks Stress, or spends Grit through a Talent, and rolls the last action again. The new roll stands."""
    play.need_in_the_field(character)
    old = _last_roll(play, character)
    if barred := push_bar(play, character):
        play.forbid("cannot_push", barred)
    bonuses = paid_for(play, bonuses_for(play, character, push_facts(old), use), use)
    if through := bonuses.lines(To.GRIT_PUSH):
        if barred := grit_bar(play, character):
            play.forbid("no_grit", barred)
        AGENT.at(play, character).set(grit_spent=True)
        play.remark(msg("{talent}: Grit is spent in place of Stress", talent=through[0].source))
    else:
        take_stress(play, character, play.numbers.push_stress)
    lines = [line(msg("As before"), old.terms.light), *bonuses.lines(To.DICE), *adjustment(adjust)]
    terms = replace(old.terms, light=max(0, play.tally("light", lines)))
    acted = resolve(play, character, replace(old, terms=terms))
    note_roll(play, bonuses.facts, character, acted.highest, acted.band)
    name = play.who(character)
    headline = (
        msg("{name} pushes: {goal}", name=name, goal=terms.goal) if terms.goal else msg("{name} pushes", name=name)
    )
    play.tell(headline, Term("bands", acted.band))
    return Pushed(**asdict(acted), better=acted.band.rank > old.band.rank, worse=acted.band.rank < old.band.rank)


@move(by=GM)
def grant_effect(play: Play, character: CharacterId, effect: Effect) -> None:
    """Gives the last roll another effect, as when the Handler lets a failure succeed at a price."""
    AGENT.at(play, character).set(last_roll=with_effect(play, _last_roll(play, character), effect))
    play.tell(msg("{name}'s roll has {effect} effect", name=play.who(character), effect=Term("effects", effect)))


def _last_roll(play: Play, character: str) -> ActionRoll:
    if roll := play.agent(character).last_roll:
        return roll
    raise Refused("no_roll", _no_roll(play, character))


def _no_roll(play: Play, character: str) -> Message:
    return msg("{name} has no action roll on the table.", name=play.who(character))


def _black_dice(play: Play, character: str, terms: RollTerms) -> list[Line]:
    agent = play.agent(character)
    lines = [line(msg("Stress"), agent.stress)] if terms.at_risk else []
    if terms.tempts_void:
        lines.append(line(msg("Void"), agent.void))
    return lines + adjustment(terms.adjust_black)
