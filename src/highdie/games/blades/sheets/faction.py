"""A faction's sheet."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.schema import Name, Sheet, Shown, Text, ref
from highdie.engine.state import Clock

FactionId = Annotated[str, ref("factions", "faction")]

WAR = -3
ALLIES = 3
NUMERALS = ("0", "I", "II", "III", "IV", "V", "VI")
TOP_TIER = len(NUMERALS) - 1


class Hold(StrEnum):
    WEAK = "weak"
    STRONG = "strong"


class Faction(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    tier: Shown[int] = 0
    hold: Shown[Hold] = Hold.STRONG
    status: Shown[int] = 0
    category: Shown[Name] = ""
    feuding: Shown[bool] = False
    """It is at war with another faction."""
    notes: Shown[Text] = ""
    secret_notes: Text = ""


class BladesClock(Clock, frozen=True, kw_only=True):
    faction: Shown[FactionId | None] = None
    """Whose goal it is."""
