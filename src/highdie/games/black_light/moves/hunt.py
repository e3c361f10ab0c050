"""An Agent makes Hunt rolls, and spends the tokens that they gain."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine import limits
from highdie.engine.errors import Refused
from highdie.engine.levels import Band
from highdie.engine.mechanics.triggers import note_roll
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, OWNER, move
from highdie.engine.play import adjustment
from highdie.engine.runtime.drafts import JOINABLE, PERSONAL
from highdie.engine.schema import Count, Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, Word, counted, msg
from highdie.games.black_light.content import To
from highdie.games.black_light.dice import LightAndBlack
from highdie.games.black_light.moves.home import GOLD
from highdie.games.black_light.moves.skills import RollParams, best_means
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT
from highdie.games.black_light.talents import bonuses_for, paid_for, roll_facts

TOKENS = Track("characters.*.tokens", msg("Hunt Tokens"))
Some = Annotated[int, Meta(ge=1, le=limits.NUMBER)]


class Finding(StrEnum):
    TERRIBLE = "terrible"
    OMINOUS = "ominous"
    CLEAR = "clear"


FINDINGS = {Band.BAD: Finding.TERRIBLE, Band.PARTIAL: Finding.OMINOUS, Band.FULL: Finding.CLEAR}


class Hunted(Record, frozen=True, kw_only=True):
    light: int
    highest: int
    outcome: Finding
    tokens: int
    """The tokens that were gained, or lost if negative."""


class GoldFound(Record, frozen=True, kw_only=True):
    gold: int


@move(by=OWNER, drafted=True)
def hunt(play: Play, approach: RollParams) -> Hunted:
    """Asks the world a question with light dice alone. A 4 or more gains a token, and a 1 loses them all."""
    character = approach.character
    play.set_out(character)
    facts = roll_facts("hunt", approach.skill)
    talents = paid_for(play, bonuses_for(play, character, facts, approach.use), approach.use).lines(To.DICE)
    lines = [line(msg("Exploring"), 1), *best_means(play, approach), *talents, *adjustment(approach.adjust)]
    light = max(0, play.tally("light", lines))
    reading = play.roll(LightAndBlack(light))
    note_roll(play, facts, character, reading.highest, reading.band)
    outcome = FINDINGS[reading.band]
    change = -play.agent(character).tokens if reading.highest == 1 else int(outcome is not Finding.TERRIBLE)
    tokens = play.mark(TOKENS, character, by=change)
    AGENT.at(play, character).set(last_roll=None)
    name, goal = play.who(character), approach.goal
    headline = msg("{name} hunts: {goal}", name=name, goal=goal) if goal else msg("{name} hunts", name=name)
    play.tell(headline, Term("findings", outcome))
    if tokens < 0:
        play.remark(msg("Every Hunt Token is lost"))
    return Hunted(light=light, highest=reading.highest, outcome=outcome, tokens=tokens)


@move(by=OWNER)
def find_gold(play: Play, character: CharacterId, tokens: Some = 1) -> GoldFound:
    """Spends Hunt Tokens for Gold."""
    play.need_in_the_field(character)
    found = _exchange(play, character, character, tokens)
    amount = msg("{n} {gold}", n=found.gold, gold=GOLD.label)
    play.tell(msg("{name} finds {gold}", name=play.who(character), gold=GOLD.label), amount)
    return found


@move(by=OWNER)
def collect_tokens(play: Play, character: CharacterId, fallen: CharacterId, tokens: Some | None = None) -> GoldFound:
    """Takes a dead Agent's Hunt Tokens as Gold: all of them, or so many."""
    play.need_in_the_field(character)
    name, left = play.who(fallen), play.agent(fallen).tokens
    if not play.agent(fallen).dead:
        play.forbid("not_dead", msg("{name} is not dead, so their tokens are still their own.", name=name))
    if not left:
        raise Refused("not_enough_tokens", _has_none(name))
    found = _exchange(play, fallen, character, tokens or left)
    play.tell(msg("{name} collects what {fallen} left behind", name=play.who(character), fallen=name))
    return found


@move(by=ANYONE, drafted=True)
def accomplish_goal(
    play: Play,
    text: Name = "",
    tokens: Annotated[dict[CharacterId, Count], PERSONAL] = {},  # noqa: B006
    agreeing: Annotated[tuple[CharacterId, ...], JOINABLE] = (),
) -> None:
    """Pools Hunt Tokens for a goal. On a draft each player enters their own `tokens` and joins `agreeing`."""
    shares = {character: share for character, share in tokens.items() if share}
    for character in (*shares, *agreeing):
        play.need_in_the_field(character)
        play.need_agreement(character)
    pooled, price = sum(shares.values()), play.numbers.goal_tokens
    if pooled != price:
        rule = counted(
            "A goal takes {n} Hunt Token, not {pooled}.",
            "A goal takes {n} Hunt Tokens, not {pooled}.",
            price,
            pooled=pooled,
        )
        play.forbid("goal_price", rule)
    for character, share in shares.items():
        _spend(play, character, share)
    play.tell(msg("A goal is accomplished"), text)
    if shares:
        play.remark(msg("The Hunt Tokens came from {names}", names=play.names(shares)))


def _exchange(play: Play, payer: str, finder: str, tokens: int) -> GoldFound:
    _spend(play, payer, tokens)
    return GoldFound(gold=play.mark(GOLD, finder, by=tokens * play.numbers.gold_per_token))


def _has_none(name: Word) -> Message:
    return msg("{name} has no Hunt Tokens.", name=name)


def _spend(play: Play, character: str, tokens: int) -> None:
    held, name = play.agent(character).tokens, play.who(character)
    if tokens > held:
        text = counted("{name} has only {n} Hunt Token.", "{name} has only {n} Hunt Tokens.", held, name=name)
        raise Refused("not_enough_tokens", text if held else _has_none(name))
    play.mark(TOKENS, character, by=-tokens)
