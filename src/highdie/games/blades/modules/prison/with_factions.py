"""A favor done in prison gains a status."""

from typing import ClassVar

from highdie.engine.hooks import after
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.state import Prompt
from highdie.engine.words import Message, msg
from highdie.games.blades.modules.crew.politics import shift_status
from highdie.games.blades.modules.prison.incarceration import claim_winnings, thrive_inside
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId


class PrisonFriends(Prompt, frozen=True, kw_only=True, tag="prison_friends"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Which faction was helped inside?")


@move(by=ANYONE, aloud=True, occasion=ONCE)
def befriend_inside(play: Play, faction: FactionId | None = None) -> None:
    """Gains a status with the faction that the prisoner helped, if there was one."""
    claim_winnings(play, PrisonFriends)
    if faction:
        shift_status(play, faction, 1)
    play.tell(msg("A favor done in prison is remembered") if faction else msg("No faction was helped inside"))


@after(thrive_inside)
def _ask_for_friends(play: Play) -> None:
    play.ask("aftermath", prompt=PrisonFriends())
