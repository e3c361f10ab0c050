"""An open slot in an Agent's bag holds whatever turns out to have been packed."""

from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, counted, msg
from highdie.games.black_light.content import RandomTable
from highdie.games.black_light.moves.tables import Picked, chosen_or_rolled, rows
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT


def open_slots(play: Play, character: str) -> int:
    return max(0, play.numbers.bag_slots - len(play.agent(character).bag))


OPEN_SLOTS = derived("characters.*.open_slots")(open_slots)


def check_room(play: Play, character: str) -> None:
    if not open_slots(play, character):
        play.forbid("bag_full", counted("A bag holds {n} item.", "A bag holds {n} items.", play.numbers.bag_slots))


def item_term(play: Play, item: str) -> Term:
    """Gives what something in a bag is called, whichever table it came from."""
    table = (
        RandomTable.FIELD_EQUIPMENT
        if item in rows(play, RandomTable.FIELD_EQUIPMENT)
        else RandomTable.ADDITIONAL_EQUIPMENT
    )
    return Term(table.value, item)


@move(by=OWNER)
def rummage(play: Play, character: CharacterId, item: Name = "") -> Picked:
    """Fills an open slot with additional equipment: chosen, written in, or rolled if `item` is left out."""
    play.set_out(character)
    check_room(play, character)
    item = chosen_or_rolled(play, RandomTable.ADDITIONAL_EQUIPMENT, item)
    AGENT.at(play, character).set(bag=(*play.agent(character).bag, item))
    play.tell(msg("{name} rummages in their bag", name=play.who(character)), item_term(play, item))
    return Picked(entry=item)
