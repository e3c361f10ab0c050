"""An Agent marks Void, which says how much of them the other side already has."""

from collections.abc import Collection
from typing import ClassVar

from highdie.engine.game import Corrected, derived
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, msg
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT

VOID = Track("characters.*.void", msg("Void"))


class LostToTheVoid(Prompt, frozen=True, kw_only=True, tag="void"):
    for_gm: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Is this Agent lost to the Void?")


def least_void(play: Play, character: str) -> int:
    return len(play.agent(character).talents) * play.numbers.void_per_talent


VOID_MIN = derived("characters.*.void_min")(least_void)


def take_void(play: Play, character: str, amount: int) -> None:
    if play.mark(VOID, character, by=amount) and _at_the_brink(play, character):
        play.answer(character, LostToTheVoid)
        play.prompt(character, LostToTheVoid())
        play.warn(msg("{name} stands at the brink of the Void", name=play.who(character)), character)


def answer_for_talents(play: Play, character: str, before: Collection[str]) -> None:
    """Marks Void for each Talent gained since `before`, or takes it off for each one given up."""
    change_void(play, character, (len(play.agent(character).talents) - len(before)) * play.numbers.void_per_talent)


def change_void(play: Play, character: str, change: int) -> None:
    if change > 0:
        take_void(play, character, change)
    else:
        _lower(play, character, -change)


def _talents_by_hand(play: Play, character: str) -> None:
    """Marks Void for a Talent that is added by hand, unless the same edit sets Void. Removing one leaves its Void."""
    old, agent = play.as_it_was(character), play.agent(character)
    if old and len(agent.talents) > len(old.talents) and old.void == agent.void and not play.states("void"):
        answer_for_talents(play, character, old.talents)


TALENTS_BY_HAND = Corrected("characters.*.talents", _talents_by_hand)


@move(by=OWNER)
def mark_void(play: Play, character: CharacterId, amount: Count = 1) -> None:
    """Marks Void without a roll."""
    take_void(play, character, amount)
    play.tell(msg("{name} marks Void", name=play.who(character)))


@move(by=GM)
def reduce_void(play: Play, character: CharacterId, amount: Count = 1) -> None:
    """Lowers Void, never below what the Agent's Talents cost."""
    lowered = _lower(play, character, amount)
    play.tell(msg("The Void loosens its hold on {name}", name=play.who(character)))
    if amount > lowered and least_void(play, character):
        play.remark(msg("Talents keep Void at {least} or more", least=least_void(play, character)))


@move(by=GM)
def rule_on_void(play: Play, character: CharacterId, lost: bool, text: Name = "") -> None:
    """Says whether the Void takes an Agent. One who holds on is asked about again at their next mark."""
    play.must_answer(character, LostToTheVoid)
    AGENT.at(play, character).set(lost=lost)
    play.drop_duties(character)
    name = play.who(character)
    play.tell(msg("{name} is lost to the Void", name=name) if lost else msg("{name} holds on", name=name), text)


def _lower(play: Play, character: str, amount: int) -> int:
    spare = max(0, play.agent(character).void - least_void(play, character))
    lowered = -play.mark(VOID, character, by=-min(amount, spare))
    if not _at_the_brink(play, character):
        play.answer(character, LostToTheVoid)
    return lowered


def _at_the_brink(play: Play, character: str) -> bool:
    return 0 < play.numbers.lost_at_void <= play.agent(character).void
