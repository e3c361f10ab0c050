"""Flashbacks."""

from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.modules.stress.stress import Stressed, take_stress
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play


@move(by=OWNER, aloud=True)
def flashback(play: Play, character: CharacterId, stress: Count = 0, text: Name = "") -> Stressed:
    """Pays the stress that the GM asks for something done earlier. Any roll that it needs is made as usual."""
    check_in_play(play, character)
    name = play.who(character)
    headline = (
        msg("{name} flashes back: {text}", name=name, text=text) if text else msg("{name} flashes back", name=name)
    )
    play.tell(headline, msg("{stress} stress", stress=stress) if stress else msg("No stress"))
    return Stressed(trauma=take_stress(play, character, stress))
