"""Flashbacks, which a table has for as long as its packs give them a price."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import FromContent, Unneeded
from highdie.engine.mechanics.names import NamedPrice
from highdie.engine.mechanics.paying import price_of, price_words
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import Stressed, take_bill
from highdie.games.blades.play import Play

FLASHBACK_PRICE = NamedPrice("flashback", msg("A flashback"), numbers=("cost",))


@move(by=OWNER, aloud=True)
def flashback(play: Play, character: CharacterId, stress: Count = 0, text: Name = "") -> Stressed:
    """Pays what the GM asks for something done earlier: `stress`, unless a pack has another price for it."""
    check_in_play(play, character)
    name, bill = play.who(character), price_of(Scope.of(play, character, cost=stress), FLASHBACK_PRICE.id)
    headline = (
        msg("{name} flashes back: {text}", name=name, text=text) if text else msg("{name} flashes back", name=name)
    )
    play.tell(headline, msg("{price}", price=price_words(play, bill)) if bill else msg("No cost"))
    return Stressed(trauma=take_bill(play, character, bill, 0))


def _if_priced(rules: Rules) -> Iterator[object]:
    if FLASHBACK_PRICE.id not in MECHANICS(rules).prices:
        yield Unneeded(flashback)


PRICED_FLASHBACKS = FromContent("flashbacks", _if_priced, 5)
