"""An Agent leaves the field for good, and the Handler says who saw them die."""

from typing import ClassVar

from highdie.engine.game import Corrected
from highdie.engine.schema import Shown
from highdie.engine.state import Prompt
from highdie.engine.words import Message, msg
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT


class WhoIsNear(Prompt, frozen=True, kw_only=True, tag="near"):
    """An Agent's Panic or death reaches other sheets only when the Handler has said whose."""

    for_gm: ClassVar[bool] = True
    stress: Shown[int] = 0
    chain: Shown[str] = ""
    death: Shown[bool] = False

    def question(self) -> Message:
        return msg("Who saw this Agent die?") if self.death else msg("Who was near enough to feel that Panic?")


def die(play: Play, character: str) -> None:
    """Marks an Agent dead, and asks the Handler which companions must roll for Panic."""
    AGENT.at(play, character).set(dead=True)
    play.drop_duties(character)
    if play.teammates(character):
        play.prompt(character, WhoIsNear(death=True))


def _dead_by_hand(play: Play, character: str) -> None:
    if not play.agent(character).dead:
        asked = play.waiting(character, WhoIsNear)
        play.close("characters", character, prompts=[id for id, each in asked.items() if each.death])
    elif play.as_it_was(character):
        die(play, character)


DEAD_BY_HAND = Corrected("characters.*.dead", _dead_by_hand)
LOST_BY_HAND = Corrected("characters.*.lost", Play.drop_duties)
RETIRED_BY_HAND = Corrected("characters.*.retired", Play.drop_duties)
