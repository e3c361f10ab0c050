"""An Agent marks Stress and suffers Trauma, and the last Trauma takes them out of the field."""

from highdie.engine.game import Corrected, derived
from highdie.engine.modifiers import line
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Name, Number, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.trauma import check_traumas, gain_trauma, name_trauma, trauma_count
from highdie.engine.words import Message, Term, msg
from highdie.games.black_light.moves.harm import lapse_healing
from highdie.games.black_light.moves.leaving import die
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, Agents, Duty

STRESS = Track("characters.*.stress", msg("Stress"), lambda play, _: play.numbers.stress_boxes)
STRESS_MAX = derived("characters.*.stress_max")(STRESS.length)
TRAUMA_MAX = derived("characters.*.trauma_max")(lambda play, _: play.numbers.trauma_boxes)
TRAUMA_ROOM = Corrected("characters.*.trauma", lambda play, id: check_traumas(play, id, play.numbers.trauma_boxes))


class StressRollDue(Prompt, Duty, frozen=True, kw_only=True, tag="stress_roll"):
    trigger: Shown[Name] = ""

    def question(self) -> Message:
        if self.trigger:
            return msg("Make a Stress roll: {why}", why=Term("stress_triggers", self.trigger))
        return msg("Make a Stress roll")


class MakeAnExit(Prompt, frozen=True, kw_only=True, tag="exit"):
    def question(self) -> Message:
        return msg("That was the last Trauma. How does this Agent go out?")


class Stressed(Record, frozen=True, kw_only=True):
    trauma: bool


class StressRolled(Record, frozen=True, kw_only=True):
    highest: int
    marked: bool
    trauma: bool


def take_stress(play: Play, character: str, amount: int) -> bool:
    """Marks Stress, or clears some if negative. Says whether the last box brought a Trauma."""
    if not amount:
        return False
    broke = bool(play.fill(STRESS, character, by=amount, carry=False))
    if broke:
        suffer_trauma(play, character)
    _steady_if_clear(play, character)
    return broke


def _steady_if_clear(play: Play, character: str) -> None:
    if not play.agent(character).stress:
        clear_stress(play, character)


STEADIED = Corrected("characters.*.stress", _steady_if_clear)


def clear_stress(play: Play, character: str) -> None:
    harm = play.agent(character).harm
    lasting = tuple(wound for wound in harm if not wound.shaken)
    AGENT.at(play, character).set(stress=0, harm=lasting)
    if lasting != harm:
        lapse_healing(play, character)
        play.remark(msg("{name} is no longer Shaken", name=play.who(character)))


def suffer_trauma(play: Play, character: str) -> None:
    name = play.who(character)
    gain_trauma(play, character, name, play.numbers.trauma_boxes, msg("{name} suffers a Trauma", name=name))
    _check_fitness(play, character)


@move(by=OWNER)
def mark_stress(play: Play, character: CharacterId, amount: Number = 1) -> Stressed:
    """Marks Stress without a roll, or clears it if negative. Unlike `set`, the last box brings a Trauma."""
    name = play.who(character)
    play.tell(msg("{name} clears Stress", name=name) if amount < 0 else msg("{name} marks Stress", name=name))
    return Stressed(trauma=take_stress(play, character, amount))


@move(by=GM)
def deal_stress(play: Play, characters: Agents, amount: Number = 1, text: Name = "") -> None:
    """Gives Stress to several Agents at once, as some places and things do."""
    for character in dict.fromkeys(characters):
        play.set_out(character)
        take_stress(play, character, amount)
    names = play.names(characters)
    eased = msg("The {gm} eases the Stress of {names}", names=names)
    play.tell(eased if amount < 0 else msg("The {gm} deals Stress to {names}", names=names), text)


@move(by=GM)
def call_for_stress(play: Play, characters: Agents, trigger: Name = "") -> None:
    """Asks for Stress rolls. The trigger is one of the pack's, or written in."""
    for character in dict.fromkeys(characters):
        play.set_out(character)
        play.prompt(character, StressRollDue(trigger=trigger))
    headline = msg("The {gm} calls for a Stress roll from {names}", names=play.names(characters))
    play.tell(headline, Term("stress_triggers", trigger))


@move(by=OWNER)
def stress_roll(play: Play, character: CharacterId, adjust: Number = 0) -> StressRolled:
    """Rolls one die, and marks a Stress if it is higher than the Agent's Stress."""
    if not play.answer(character, StressRollDue):
        play.set_out(character)
    _, reading = play.roll_pool([line(msg("Stress roll"), 1)], adjust)
    marked = reading.highest > play.agent(character).stress
    outcome = msg("Marks Stress") if marked else msg("Holds steady")
    play.tell(msg("{name} makes a Stress roll", name=play.who(character)), outcome)
    return StressRolled(highest=reading.highest, marked=marked, trauma=take_stress(play, character, int(marked)))


@move(by=OWNER)
def take_trauma(play: Play, character: CharacterId, condition: Name) -> None:
    """Names a Trauma, from the list or written in. Each can be taken once."""
    name_trauma(play, character, play.who(character), condition)
    _check_fitness(play, character)


@move(by=OWNER)
def make_exit(play: Play, character: CharacterId, text: Name = "", dies: bool = False) -> None:
    """Tells how an Agent goes out after the last Trauma, alive or not."""
    play.must_answer(character, MakeAnExit)
    if dies:
        die(play, character)
    play.tell(msg("{name} makes their exit", name=play.who(character)), text)


def _check_fitness(play: Play, character: str) -> None:
    if trauma_count(play, character) >= play.numbers.trauma_boxes and play.agent(character).in_the_field:
        AGENT.at(play, character).set(retired=True)
        play.drop_duties(character)
        play.prompt(character, MakeAnExit())
