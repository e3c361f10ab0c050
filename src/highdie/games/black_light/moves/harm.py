"""An Agent takes harm, and makes a Healing roll on coming home."""

from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused
from highdie.engine.game import Corrected
from highdie.engine.harm import HarmRules, take_harm, tick_healing
from highdie.engine.hooks import before
from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.triggers import note_roll
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import OWNER, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.black_light.content import To
from highdie.games.black_light.moves.leaving import die
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, Duty, Hurt
from highdie.games.black_light.talents import bonuses_for, paid_for, roll_facts

HEALERS_SKILL = "medicine"


class HealingDue(Prompt, Duty, frozen=True, kw_only=True, tag="healing"):
    def question(self) -> Message:
        return msg("Make your Healing roll")


def lapse_healing(play: Play, character: str) -> None:
    """Stops asking for a Healing roll that has been given up, or has nothing left to heal."""
    agent = play.agent(character)
    if not (agent.may_heal and agent.harm):
        play.answer(character, HealingDue)


HEALING_FORGONE = Corrected("characters.*.may_heal", lapse_healing)
HEALED_BY_HAND = Corrected("characters.*.harm", lapse_healing)


class Healed(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    ticks: int
    levels: int
    """How many levels lighter each wound became."""


def harm_relief(play: Play, character: str) -> int:
    """Gives how many levels lighter each wound counts for its penalty."""
    return bonuses_for(play, character).total(To.HARM_RELIEF)


@before(take_harm)
def back_in_the_field(play: AnyPlay, character: str, level: int, text: str = "") -> None:
    """Marks an Agent who is hurt as away from home, so that they can return and heal."""
    AGENT.at(play, character).set(at_home=False)


def _after_death(play: Play, character: str) -> None:
    """Closes a dead Agent's prompts, and then asks who saw them die."""
    play.close("characters", character, prompts=play.agent(character).prompts)
    die(play, character)


HARM = HarmRules(relief=harm_relief, after_death=_after_death, wound=Hurt)


@move(by=OWNER, drafted=True)
def heal(
    play: Play,
    character: CharacterId,
    healer: CharacterId | None = None,
    use: tuple[Name, ...] = (),
    adjust: Number = 0,
) -> Healed:
    """Makes the one Healing roll that coming home allows, with a teammate's Medicine or with zero dice."""
    agent, name = play.agent(character), play.who(character)
    play.need_in_the_field(character)
    if not agent.harm:
        raise Refused("no_harm", msg("{name} has no harm to heal.", name=name))
    if not agent.may_heal:
        play.forbid("no_healing_roll", msg("An Agent gets one Healing roll each time they return home."))
    own = paid_for(play, bonuses_for(play, character, roll_facts("healing"), use), use).lines(To.DICE)
    dice, reading = play.roll_pool([*_treatment(play, character, healer), *own], adjust)
    band = Band.of(reading.highest)
    note_roll(play, roll_facts("healing"), character, reading.highest, band)
    ticks = ticks_for(play, Effect.LIMITED.shifted(band.rank))
    levels = tick_healing(play, character, ticks)
    AGENT.at(play, character).set(may_heal=False)
    play.answer(character, HealingDue)
    play.tell(msg("{name} makes a Healing roll", name=name), counted("{n} segment", "{n} segments", ticks))
    return Healed(dice=dice, highest=reading.highest, band=band, ticks=ticks, levels=levels)


def _treatment(play: Play, character: str, healer: str | None) -> list[Line]:
    """Gives the dice of a healer and of teammates' Talents. A Talent counts once, however many have it."""
    lines = []
    if healer == character:
        play.forbid("heals_self", msg("A Healing roll takes a teammate's Medicine, not your own."))
    if healer:
        play.need_in_the_field(healer)
        source = msg("{name}'s {skill}", name=play.who(healer), skill=Term("skills", HEALERS_SKILL))
        lines.append(line(source, play.agent(healer).skills.get(HEALERS_SKILL, 0)))
    care = (bonuses_for(play, each).lines(To.TEAMMATES_HEALING) for each in play.teammates(character))
    return [*lines, *dict.fromkeys(each for given in care for each in given)]
