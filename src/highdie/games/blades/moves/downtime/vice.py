"""Indulging a vice, going too far, and going without."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, replace
from highdie.engine.state import CharacterId
from highdie.engine.trauma import trauma_count
from highdie.engine.words import Term, msg
from highdie.games.blades.content import To
from highdie.games.blades.content.downtime import OverindulgenceId
from highdie.games.blades.moves.crew.heat import add_heat
from highdie.games.blades.moves.downtime.entanglements import TroubleComes
from highdie.games.blades.moves.downtime.results import Done, Overindulged, settle
from highdie.games.blades.moves.downtime.rolling import Undertaking, roll_activity, undertake
from highdie.games.blades.moves.ratings import attribute_rating
from highdie.games.blades.moves.stress import take_stress
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity


class Indulgence(Undertaking, frozen=True, kw_only=True):
    purveyor: Name = ""
    """A new one, to be written on the sheet."""


@move(by=OWNER)
def indulge_vice(play: Play, indulgence: Indulgence) -> Done:
    """Rolls the lowest attribute and clears the highest die in stress. Clearing more than is marked overindulges."""
    character, name = indulgence.character, play.who(indulgence.character)
    if purveyor := indulgence.purveyor.strip():
        play.write(character, purveyor=purveyor)
    if play.sheet(character).tapped and not play.sheet(character).purveyor:
        play.forbid("tapped", msg("{name} has been cut off, and needs a new purveyor.", name=name))
    bonuses = undertake(play, indulgence, {"roll": Activity.VICE})
    weakest = min(play.content.attributes, key=lambda id: attribute_rating(play, character, id))
    lines = [line(Term("attributes", weakest), attribute_rating(play, character, weakest)), *bonuses.lines(To.DICE)]
    roll = replace(roll_activity(play, indulgence, Activity.VICE, lines, bonuses), base=play.sheet(character).stress)
    play.write(character, tapped=False, sated=play.sheet(character).sated or play.in_downtime)
    return settle(play, character, roll, msg("{name} indulges their vice", name=name))


@move(by=OWNER, aloud=True)
def overindulge(play: Play, character: CharacterId, choice: OverindulgenceId) -> None:
    """Picks the bad call that a vice roll has led to."""
    name, owed = play.who(character), list(play.waiting(character, Overindulged))
    if not owed:
        play.forbid("not_overindulged", msg("{name} has not overindulged.", name=name))
    play.answer(character, *owed[:1])
    cost = play.content.overindulgences[choice]
    add_heat(play, cost.heat)
    if cost.entanglement:
        play.ask("aftermath", prompt=TroubleComes())
    if cost.lost:
        play.write(character, lost=True)
    if cost.loses_purveyor:
        play.write(character, purveyor="", tapped=True)
    play.tell(msg("{name} overindulges", name=name), Term("overindulgences", choice))


@move(by=OWNER)
def come_back(play: Play, character: CharacterId) -> None:
    """Returns from being lost to a vice, with all harm healed."""
    name = play.who(character)
    if not play.sheet(character).lost:
        raise Refused("not_lost", msg("{name} is not lost to their vice.", name=name))
    play.write(character, lost=False, harm=(), healing=0)
    play.tell(msg("{name} turns up again", name=name))


def craving(play: Play, character: str) -> int:
    """The stress that ending downtime would bring. A prisoner cannot indulge, and pays; an absent player does not."""
    sheet = play.sheet(character)
    return 0 if sheet.sated or sheet.lost or sheet.absent else trauma_count(play, character)


CRAVING = derived("characters.*.craving")(craving)


def go_without(play: Play, character: str) -> None:
    if stress := craving(play, character):
        words = msg("{name} goes without their vice, and takes {n} stress", name=play.who(character), n=stress)
        play.warn(words, character)
        take_stress(play, character, stress)
