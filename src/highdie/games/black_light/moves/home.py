"""An Agent returns home, pays their Burdens and saves toward their Drive."""

from collections.abc import Collection
from typing import ClassVar

from highdie.engine.errors import Refused
from highdie.engine.game import Corrected, derived
from highdie.engine.moves import GM, OWNER, Occasion, move
from highdie.engine.schema import Count, Name, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.black_light.moves.harm import HealingDue
from highdie.games.black_light.moves.stress import take_stress
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, Agents, Duty

GOLD = Track("characters.*.gold", Term("words", "gold"))
CACHE = Track("characters.*.cache", Term("words", "cache"))
BURDENS = Track("characters.*.burdens", msg("Burdens"))
CACHE_GOAL = derived("characters.*.cache_goal")(lambda play, _: play.numbers.drive_cache)


class Shortfall(Prompt, frozen=True, kw_only=True, tag="shortfall"):
    for_gm: ClassVar[bool] = True
    amount: Shown[int] = 0

    def question(self) -> Message:
        return counted(
            "{n} Burden went unpaid. What does that cost at home?",
            "{n} Burdens went unpaid. What does that cost at home?",
            self.amount,
        )


class HomeDue(Prompt, Duty, frozen=True, kw_only=True, tag="home"):
    def question(self) -> Message:
        return msg("The incursion is over. Time to go home")


class Homecoming(Record, frozen=True, kw_only=True):
    paid: int
    shortfall: int
    drive_achieved: bool


def achieved(play: Play, character: str) -> bool:
    return play.agent(character).cache >= play.numbers.drive_cache


DRIVE_ACHIEVED = derived("characters.*.drive_achieved")(achieved)


def answer_for_weapons(play: Play, character: str, before: Collection[str]) -> None:
    """Adds a Burden for each weapon gained since `before`, or takes one off for each given up, down to the start."""
    agent = play.agent(character)
    spare = max(0, agent.burdens - play.numbers.starting_burdens)
    play.mark(BURDENS, character, by=max(-spare, len(agent.combat_gear) - len(before)))


def _weapons_by_hand(play: Play, character: str) -> None:
    """Adjusts Burdens for weapons that are edited by hand, unless the same edit sets Burdens too."""
    old = play.as_it_was(character)
    if old and old.burdens == play.agent(character).burdens and not play.states("burdens"):
        answer_for_weapons(play, character, old.combat_gear)


WEAPONS_BY_HAND = Corrected("characters.*.combat_gear", _weapons_by_hand)


def _still_out(play: Play, characters: Collection[str]) -> list[str]:
    return [id for id in dict.fromkeys(characters) if not play.agent(id).at_home]


@move(by=GM, occasion=Occasion(per=("characters",), over=lambda play, sent: not _still_out(play, sent.characters)))
def send_home(play: Play, characters: Agents) -> None:
    """Ends an incursion, and asks each Agent to return home, since what they spend and save is theirs to say.

    Those who are home already are passed over, unless that is everyone named.
    """
    sent = _still_out(play, characters) or list(dict.fromkeys(characters))
    for character in sent:
        play.set_out(character)
        play.answer(character, HomeDue)
        play.prompt(character, HomeDue())
    play.tell(msg("The incursion is over for {names}", names=play.names(sent)))


@move(by=OWNER, occasion=Occasion(per=("character",), over=lambda play, going: play.agent(going.character).at_home))
def return_home(play: Play, character: CharacterId, to_cache: Count = 0) -> Homecoming:
    """Pays Burdens, saves `to_cache` of what is left, eases Stress, restores Grit and allows a Healing roll."""
    play.need_in_the_field(character)
    play.answer(character, HomeDue)
    agent, name, before = play.agent(character), play.who(character), achieved(play, character)
    paid = -play.mark(GOLD, character, by=-agent.burdens)
    left, shortfall = agent.gold - paid, agent.burdens - paid
    if to_cache > left:
        text = msg(
            "Burdens come first, which leaves {left} for the {cache}, not {asked}.",
            left=left,
            cache=CACHE.label,
            asked=to_cache,
        )
        raise Refused("not_enough_gold", text)
    play.mark(GOLD, character, by=-play.mark(CACHE, character, by=to_cache))
    take_stress(play, character, min(0, play.numbers.home_stress - agent.stress))
    hurt = bool(play.agent(character).harm)
    AGENT.at(play, character).set(at_home=True, grit_spent=False, may_heal=hurt, last_roll=None, panic_chains=())
    play.answer(character, HealingDue)
    if hurt:
        play.prompt(character, HealingDue())
    play.tell(msg("{name} returns home", name=name))
    if shortfall:
        play.prompt(character, Shortfall(amount=shortfall))
        play.warn(counted("{n} Burden goes unpaid", "{n} Burdens go unpaid", shortfall), character)
    if achieved(play, character) and not before:
        play.remark(msg("{name} has achieved their Drive", name=name))
    return Homecoming(paid=paid, shortfall=shortfall, drive_achieved=achieved(play, character))


@move(by=GM)
def rule_on_shortfall(play: Play, character: CharacterId, text: Name = "", burdens: Count = 0) -> None:
    """Says what unpaid Burdens cost, and adds any new `burdens`."""
    play.must_answer(character, Shortfall)
    play.mark(BURDENS, character, by=burdens)
    play.tell(msg("{name} came home short", name=play.who(character)), text)


@move(by=OWNER)
def retire(play: Play, character: CharacterId, text: Name = "") -> None:
    """Takes an Agent whose Drive is achieved out of the field. Their sheet is kept."""
    play.need_in_the_field(character)
    if not achieved(play, character):
        rule = msg("A Drive is achieved with {goal} in the {cache}.", goal=play.numbers.drive_cache, cache=CACHE.label)
        play.forbid("drive_not_achieved", rule)
    AGENT.at(play, character).set(retired=True)
    play.drop_duties(character)
    play.tell(msg("{name} retires from the field", name=play.who(character)), text)
