"""Stress and trauma."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.play import Play


class NameTrauma(Prompt, frozen=True, kw_only=True, tag="trauma"):
    def question(self) -> Message:
        return msg("Name a trauma")


class Stressed(Record, frozen=True, kw_only=True):
    trauma: bool


def stress_boxes(play: Play, character: str) -> int:
    return play.numbers.stress_boxes + bonuses_for(play, character).total(To.STRESS_BOXES)


def trauma_boxes(play: Play, character: str) -> int:
    return play.numbers.trauma_boxes + bonuses_for(play, character).total(To.TRAUMA_BOXES)


def trauma_count(play: Play, character: str) -> int:
    """A trauma counts from the moment that it is taken, named or not."""
    return len(play.sheet(character).trauma) + len(play.waiting(character, NameTrauma))


STRESS = Track("characters.*.stress", msg("Stress"), stress_boxes)
STRESS_MAX = derived("characters.*.stress_max")(stress_boxes)
TRAUMA_MAX = derived("characters.*.trauma_max")(trauma_boxes)
TRAUMA_COUNT = derived("characters.*.trauma_count")(trauma_count)


def take_stress(play: Play, character: str, amount: int) -> bool:
    """Gives whether it brought a trauma: the last box clears the track, and the excess is lost."""
    broke = bool(amount and play.fill(STRESS, character, by=amount, carry=False))
    if broke:
        suffer_trauma(play, character)
    return broke


def suffer_trauma(play: Play, character: str) -> None:
    if trauma_count(play, character) < trauma_boxes(play, character):
        play.ask("characters", character, prompt=NameTrauma())
    play.remark(msg("{name} suffers a trauma", name=play.who(character)))


def check_in_play(play: Play, character: str) -> None:
    sheet = play.sheet(character)
    if sheet.dead:
        play.forbid("dead", msg("{name} is dead.", name=play.who(character)))
    elif sheet.retired:
        play.forbid("retired", msg("{name} has retired.", name=play.who(character)))


@move(by=OWNER)
def mark_stress(play: Play, character: CharacterId, amount: Number = 1) -> Stressed:
    """Marks stress, or clears it if negative. Unlike `set`, the last box brings a trauma."""
    name = play.who(character)
    play.tell(msg("{name} marks stress", name=name) if amount >= 0 else msg("{name} clears stress", name=name))
    return Stressed(trauma=take_stress(play, character, amount))


@move(by=OWNER)
def take_trauma(play: Play, character: CharacterId, condition: Name) -> None:
    """Names the condition for a trauma, from the list or written in. The last one retires the scoundrel."""
    name, owed = play.who(character), list(play.waiting(character, NameTrauma))
    condition = condition.strip()
    if condition.casefold() in play.content.traumas:
        condition = condition.casefold()
    if not condition:
        raise Refused("no_condition", msg("Choose a condition, or write one in."))
    if not owed:
        play.forbid("no_trauma_owed", msg("{name} has no trauma to name.", name=name))
    term = Term("traumas", condition)
    if condition in play.sheet(character).trauma:
        play.forbid("trauma_repeated", msg("{name} is already {condition}. Choose another.", name=name, condition=term))
    play.answer(character, *owed[:1])
    play.write(character, trauma=(*play.sheet(character).trauma, condition))
    play.tell(msg("{name} is now {condition}", name=name, condition=term))
    if len(play.sheet(character).trauma) >= trauma_boxes(play, character):
        play.write(character, retired=True)
        play.remark(msg("{name} retires", name=name))
