"""Harm: its rows, its penalties, and what happens past the last row."""

from collections.abc import Collection
from typing import ClassVar

from highdie.engine.common.seating import prompt_gone
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.harm import Wound, harm_levels, landing_level
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Name, Number, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Word, msg
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.play import Play

LESS_EFFECT, LESS_DICE, NEEDS_HELP, FATAL = 1, 2, 3, 4

HEALING = Track("characters.*.healing", msg("The healing clock"), lambda play, _: play.numbers.healing_segments)
HEALING_MAX = derived("characters.*.healing_max")(HEALING.length)


class FatalHarm(Prompt, frozen=True, kw_only=True, tag="fatal_harm"):
    for_gm: ClassVar[bool] = True
    text: Shown[Name] = ""

    def question(self) -> Message:
        return msg("Harm has reached level 4. What happens?")


class Harmed(Record, frozen=True, kw_only=True):
    level: int
    """The row in which it landed."""


@derived("characters.*.harm_levels")
def levels(play: Play, character: str) -> list[int]:
    return harm_levels(play.sheet(character).harm)


def penalties(play: Play, character: str, waived: Collection[int] = ()) -> dict[int, Word]:
    """Each penalty in force, with the wounds behind it. A row counts once however full it is."""
    rows: dict[int, list[str]] = {}
    for wound in play.sheet(character).harm:
        if wound.level not in waived:
            rows.setdefault(wound.level, []).append(wound.text)
    return {level: describe_harm(level, *texts) for level, texts in rows.items()}


def describe_harm(level: int, *texts: str) -> Message:
    if named := tuple(filter(None, texts)):
        return msg("Level {level} harm: {text}", level=level, text=named)
    return msg("Level {level} harm", level=level)


def check_harm_level(level: int) -> None:
    if not 1 <= level <= FATAL:
        raise Refused("off_track", msg("Harm runs from level 1 to 4, so it cannot be {level}.", level=level))


def suffer_harm(play: Play, character: str, level: int, text: str) -> int:
    """Harm moves up past full rows. At level 4 the GM is asked: the software kills nobody."""
    wounds, numbers = play.sheet(character).harm, play.numbers
    rows = (numbers.lesser_harm_slots, numbers.moderate_harm_slots, numbers.severe_harm_slots)
    landed = landing_level(wounds, level, rows)
    if landed >= FATAL:
        play.ask("characters", character, prompt=FatalHarm(text=text))
    else:
        play.write(character, harm=(*wounds, Wound(level=landed, text=text)))
    if landed != level:
        play.remark(msg("The row is full, so it moves up to level {level}", level=landed))
    play.write(character, healing=0)
    return landed


@move(by=OWNER)
def take_harm(play: Play, character: CharacterId, level: Number, text: Name = "") -> Harmed:
    """Writes down harm that the GM said aloud."""
    check_harm_level(level)
    lapse_reminder(play, character)
    play.tell(msg("{name} is hurt", name=play.who(character)), describe_harm(level, text))
    return Harmed(level=suffer_harm(play, character, level, text))


@move(by=GM)
def rule_on_harm(play: Play, character: CharacterId, dies: bool, text: Name = "") -> None:
    """Says what fatal harm does: death, or a lasting catastrophe told in `text`."""
    asked, name = list(play.waiting(character, FatalHarm)), play.who(character)
    if not asked:
        raise prompt_gone()
    play.answer(character, *(asked if dies else asked[:1]))
    if dies:
        play.write(character, dead=True)
    play.tell(msg("{name} dies", name=name) if dies else msg("{name} lives", name=name), text)
