"""Harm: its rows, its penalties, and what happens past the last row."""

from collections.abc import Collection

from highdie.engine.common.seating import prompt_gone
from highdie.engine.game import Corrected, derived
from highdie.engine.harm import (
    FatalHarm,
    check_harm_level,
    check_rows,
    describe_harm,
    harm_levels,
    harm_penalties,
    land_harm,
)
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.stress import settle_departure
from highdie.games.blades.play import Play


def healing_segments(play: Play, character: str) -> int:
    return play.numbers.healing_segments + bonuses_for(play, character).total(To.HEALING_SEGMENTS)


HEALING = Track("characters.*.healing", msg("The healing clock"), healing_segments)
HARM_ROWS = Corrected("characters.*.harm", check_rows)
HEALING_MAX = derived("characters.*.healing_max")(HEALING.length)


class Harmed(Record, frozen=True, kw_only=True):
    level: int
    """The row in which it landed."""


@derived("characters.*.harm_levels")
def levels(play: Play, character: str) -> list[int]:
    return harm_levels(play.sheet(character).harm)


def harm_relief(play: Play, character: str) -> int:
    """How many levels lighter each wound is felt."""
    return bonuses_for(play, character).total(To.HARM_RELIEF)


def penalties(play: Play, character: str, waived: Collection[int] = ()) -> dict[int, Word]:
    """Each penalty in force, with the wounds behind it. A row counts once however full it is."""
    wounds = play.sheet(character).harm
    return harm_penalties(wounds, waived, harm_relief(play, character)) if wounds else {}


def suffer_harm(play: Play, character: str, level: int, text: str) -> int:
    """Harm moves up past full rows. At level 4 the GM is asked: the software kills nobody."""
    return land_harm(play, character, level, text)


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
        settle_departure(play, character)
    play.tell(msg("{name} dies", name=name) if dies else msg("{name} lives", name=name), text)
