"""A Devil's Bargain can ask an Agent to betray their Bond."""

from highdie.engine.errors import Refused
from highdie.engine.game import Corrected
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT


@move(by=OWNER)
def betray_bond(play: Play, character: CharacterId, text: Name = "") -> None:
    """Marks an Agent's Bond as betrayed. What that costs is left to the story."""
    agent, name = play.agent(character), play.who(character)
    if not agent.bond:
        raise Refused("no_bond", msg("{name} has no Bond to betray.", name=name))
    if agent.bond_betrayed:
        raise Refused("already_betrayed", msg("{name} has already betrayed their Bond.", name=name))
    AGENT.at(play, character).set(bond_betrayed=True)
    play.tell(msg("{name} betrays their Bond: {bond}", name=name, bond=Term("bonds", agent.bond)), text)


def _new_bond(play: Play, character: str) -> None:
    """Clears the betrayal when the Bond is rewritten, since a new one starts unbroken."""
    if (old := play.as_it_was(character)) and old.bond_betrayed:
        AGENT.at(play, character).set(bond_betrayed=False)


NEW_BOND = Corrected("characters.*.bond", _new_bond)
