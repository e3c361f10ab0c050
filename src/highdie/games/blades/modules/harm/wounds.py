"""Connects a scoundrel's sheet to the rules of harm in `highdie.engine.harm`, which the games share."""

from collections.abc import Callable, Collection
from typing import cast

from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.harm import (
    HEALING,
    HarmRules,
    Wound,
    check_harm_level,
    land_harm,
    penalties,
    take_harm,
    tick_healing,
)
from highdie.engine.hooks import before, wraps
from highdie.engine.mechanics.names import NamedValue
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Length, Record, Sheet, Shown
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonus_to
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.presence import settle_departure
from highdie.games.blades.moves.roller import hindrances
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.targets import ON_THE_SHEET, Target


class HarmFields(Sheet, frozen=True, kw_only=True):
    harm: Shown[tuple[Wound, ...]] = ()
    healing: Shown[int] = 0


HARM_SHEET = AddedFields("characters.*", HarmFields)


class WoundNumbers(Record, frozen=True, kw_only=True):
    healing_segments: Length
    lesser_harm_slots: Length
    moderate_harm_slots: Length
    severe_harm_slots: Length


HARM_NUMBERS = AddedNumbers(WoundNumbers)
TO_HEALING_SEGMENTS = Target(
    "healing_segments",
    msg("Segments on the healing clock"),
    msg("Adds segments to the healing clock."),
    ON_THE_SHEET,
    amount=-1,
)
TO_HARM_RELIEF = Target(
    "harm_relief",
    msg("Harm's penalties count levels lower"),
    msg("Makes the penalties of harm so many levels lighter."),
    ON_THE_SHEET,
    amount=1,
)


def harm_relief(play: Play, character: str) -> int:
    """Gives how many levels lighter each wound counts for its penalty."""
    return bonus_to(play, character, TO_HARM_RELIEF)


HARM_RULES = HarmRules(
    relief=harm_relief,
    more_segments=lambda play, id: bonus_to(play, id, TO_HEALING_SEGMENTS),
    after_death=settle_departure,
)
HARM_CONSEQUENCE = ConsequenceRule(
    ConsequenceKind.HARM.value,
    10,
    lambda play, id, faced: land_harm(play, id, faced.level, faced.text),
    graded=True,
    check_level=check_harm_level,
)
HEALING_VALUE = NamedValue("character.healing", HEALING.label, HEALING, add=tick_healing)
HARM_TURNS = TurningPoints("harm", fields=("characters.*.harm",))


@wraps(hindrances)
def _wounds(
    inner: Callable[..., dict[int, Word]], play: Play, character: str, waived: Collection[int] = ()
) -> dict[int, Word]:
    return inner(play, character, waived) | penalties(play, character, waived)


@before(take_harm)
def _close_reminder(play: AnyPlay, character: str, level: int, text: str = "") -> None:
    lapse_reminder(cast(Play, play), character)
