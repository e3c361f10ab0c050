"""Stress and trauma."""

from highdie.engine.game import Corrected, derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.trauma import NameTrauma, check_traumas, gain_trauma, name_trauma, trauma_count
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.play import Play


class Stressed(Record, frozen=True, kw_only=True):
    trauma: bool


def stress_boxes(play: Play, character: str) -> int:
    return play.numbers.stress_boxes + bonuses_for(play, character).total(To.STRESS_BOXES)


def trauma_boxes(play: Play, character: str) -> int:
    return play.numbers.trauma_boxes + bonuses_for(play, character).total(To.TRAUMA_BOXES)


STRESS = Track("characters.*.stress", msg("Stress"), stress_boxes)
STRESS_MAX = derived("characters.*.stress_max")(stress_boxes)
TRAUMA_MAX = derived("characters.*.trauma_max")(trauma_boxes)
TRAUMA_ROOM = Corrected("characters.*.trauma", lambda play, id: check_traumas(play, id, trauma_boxes(play, id)))
TRAUMA_PROMPT = NameTrauma
"""A game's prompts are those that its rule modules name."""
TRAUMA_COUNT = derived("characters.*.trauma_count")(trauma_count)


def take_stress(play: Play, character: str, amount: int) -> bool:
    """Gives whether it brought a trauma: the last box clears the track, and the excess is lost."""
    broke = bool(amount and play.fill(STRESS, character, by=amount, carry=False))
    if broke:
        suffer_trauma(play, character)
    return broke


def suffer_trauma(play: Play, character: str) -> None:
    gain_trauma(play, character, play.who(character), trauma_boxes(play, character))
    play.write(character, sated=True)


def check_in_play(play: Play, character: str) -> None:
    sheet = play.sheet(character)
    if sheet.dead:
        play.forbid("dead", msg("{name} is dead.", name=play.who(character)))
    elif sheet.retired:
        play.forbid("retired", msg("{name} has retired.", name=play.who(character)))


def settle_departure(play: Play, character: str) -> None:
    """Whatever waited on a scoundrel who has retired or died lapses, and the log says what it was."""
    if not (play.sheet(character).retired or play.sheet(character).dead):
        return
    for id, prompt in play.waiting(character, Prompt).items():
        play.answer(character, id)
        if not prompt.for_gm:
            play.remark(msg("Let go: {question}", question=prompt.question()))
    play.write(character, setup=None)


RETIRED_BY_HAND = Corrected("characters.*.retired", settle_departure)
DEAD_BY_HAND = Corrected("characters.*.dead", settle_departure)


@move(by=OWNER)
def mark_stress(play: Play, character: CharacterId, amount: Number = 1) -> Stressed:
    """Marks stress, or clears it if negative. Unlike `set`, the last box brings a trauma."""
    name = play.who(character)
    play.tell(msg("{name} marks stress", name=name) if amount >= 0 else msg("{name} clears stress", name=name))
    return Stressed(trauma=take_stress(play, character, amount))


@move(by=OWNER)
def take_trauma(play: Play, character: CharacterId, condition: Name) -> None:
    """Names the condition for a trauma, from the list or written in. The last one retires the scoundrel."""
    name = play.who(character)
    name_trauma(play, character, name, condition)
    if len(play.sheet(character).trauma) >= trauma_boxes(play, character):
        play.write(character, retired=True)
        play.remark(msg("{name} retires", name=name))
        settle_departure(play, character)
