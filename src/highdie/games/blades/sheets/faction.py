"""A faction's sheet."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.schema import Name, Sheet, Shown, ref

FactionId = Annotated[str, ref("factions", "faction")]

WAR = -3
ALLIES = 3


class Hold(StrEnum):
    WEAK = "weak"
    STRONG = "strong"


class Faction(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    tier: Shown[int] = 0
    hold: Shown[Hold] = Hold.STRONG
    status: Shown[int] = 0
