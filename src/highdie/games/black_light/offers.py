"""Works out what a roll dialog may offer. Odds come from the moves themselves."""

from highdie.engine.harm import NEEDS_HELP, penalties
from highdie.engine.mechanics.options import on_offer, option_price
from highdie.engine.mechanics.paying import price_words
from highdie.engine.modifiers import Bonuses
from highdie.engine.schema import Record
from highdie.engine.words import Message, Term, Word
from highdie.games.black_light.content import To
from highdie.games.black_light.moves.last_roll import grit_bar, push_bar, push_facts
from highdie.games.black_light.play import Play
from highdie.games.black_light.talents import bonuses_for, roll_facts


class Toggle(Record, frozen=True, kw_only=True):
    """Describes an option to name in `use` by its `id`, with what it does."""

    id: str
    source: Term
    dice: int
    effect: int
    stress: int
    grit: bool
    barred: Message | None
    """Why it cannot be taken now."""
    price: tuple[Word, ...] = ()


class ActionOffers(Record, frozen=True, kw_only=True):
    toggles: tuple[Toggle, ...]
    teammates: tuple[str, ...]
    """Who could assist, or be acted against."""
    needs_help: bool
    """Acting takes an assist or `push_to_act`."""
    armed: bool
    """A Combat Roll is possible."""


class PushOffers(Record, frozen=True, kw_only=True):
    barred: Message | None
    """Why the last roll cannot be pushed."""
    stress: int
    helper: str | None = None
    """Who marks Stress as well."""
    toggles: tuple[Toggle, ...] = ()


def in_the_field(play: Play, but: str = "") -> list[str]:
    """Lists the Agents to offer. One who is still being made, and has no name yet, is left out."""
    return [id for id in play.teammates(but) if play.agent(id).name or not play.agent(id).creating]


def departed(play: Play) -> list[str]:
    """Lists the Agents who are dead, lost or retired."""
    return [id for id, agent in play.state.characters.items() if not agent.in_the_field]


def fallen_tokens(play: Play) -> dict[str, int]:
    """Gives the Hunt Tokens that each dead Agent has left to be collected."""
    return {id: agent.tokens for id, agent in play.state.characters.items() if agent.dead and agent.tokens}


def pooled_tokens(play: Play, team: list[str]) -> dict[str, int]:
    """Gives each Agent's share of a goal's price, if they pay what they can in turn."""
    short, shares = play.numbers.goal_tokens, {}
    for id in team:
        shares[id] = min(short, play.agent(id).tokens)
        short -= shares[id]
    return shares


def action_offers(
    play: Play, character: str, skill: str | None = None, *, combat: bool = False, ritual: bool = False
) -> ActionOffers:
    bonuses = bonuses_for(play, character, roll_facts("action", skill, combat=combat, ritual=ritual))
    return ActionOffers(
        toggles=toggles_of(play, bonuses),
        teammates=tuple(in_the_field(play, character)),
        needs_help=NEEDS_HELP in penalties(play, character),
        armed=bool(play.agent(character).combat_gear),
    )


def push_offers(play: Play, character: str) -> PushOffers:
    roll, barred, stress = play.agent(character).last_roll, push_bar(play, character), play.numbers.push_stress
    if roll is None or barred:
        return PushOffers(barred=barred, stress=stress)
    return PushOffers(
        barred=None,
        stress=stress,
        helper=roll.terms.assist if roll.terms.assist in play.teammates(character) else None,
        toggles=toggles_of(play, bonuses_for(play, character, push_facts(roll))),
    )


def toggles_of(play: Play, bonuses: Bonuses) -> tuple[Toggle, ...]:
    toggles, character = [], bonuses.holder
    for source, modifiers in on_offer(play, bonuses).items():
        gives = {to: sum(each.amount for each in modifiers if each.to == to) for to in To}
        grit = gives[To.GRIT_PUSH] > 0
        toggles.append(
            Toggle(
                id=source.id,
                source=source,
                dice=gives[To.DICE],
                effect=gives[To.EFFECT],
                stress=gives[To.FEAT] * play.numbers.feat_stress,
                grit=grit,
                barred=grit_bar(play, character) if grit and character else None,
                price=price_words(play, option_price(play, source, character)),
            )
        )
    return tuple(toggles)
