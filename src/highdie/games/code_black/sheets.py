"""Code Black adds these fields to the score's sheet, and these parameters to a roll."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.handles import AddedFields, AddedParams, Handle
from highdie.engine.levels import Position, Scale
from highdie.engine.moves import Params
from highdie.engine.schema import Id, Kept, Name, Record, Sheet, Shown, ref

VARIANT = "code-black"

OperativeId = Annotated[str, ref("characters or crew.cohorts", "character or cohort")]
"""An operative is anyone who can be Noticed: a scoundrel or a cohort."""

AreaId = Annotated[str, ref("score.areas", "area")]


class Alert(Scale):
    HUNTED = "hunted"
    SUSPECT = "suspect"
    HIDDEN = "hidden"

    @property
    def position(self) -> Position:
        return Position.DESPERATE.shifted(self.rank)

    @staticmethod
    def of(position: Position) -> "Alert":
        return Alert.HUNTED.shifted(position.rank)


class Condition(StrEnum):
    NOTICED = "noticed"
    EXPOSED = "exposed"


class Area(Sheet, frozen=True, kw_only=True):
    """An area is where part of the crew has gone."""

    name: Shown[Name] = ""
    alert: Shown[Alert] = Alert.HIDDEN


class Shed(Record, frozen=True, kw_only=True):
    """A shed condition comes back if the roll that shed it is withdrawn from."""

    condition: Condition
    roll: str


class Easing(Record, frozen=True, kw_only=True):
    """An area's alert follows the revisions of a roll that aimed at it, until something else changes it."""

    area: str | None
    start: Alert
    reached: bool


class Stealth(Sheet, frozen=True, kw_only=True):
    code_black: Shown[bool | None] = None
    """Whether the GM has switched these rules on for this score. With None, they apply to a stealth plan."""
    alert: Shown[Alert | None] = None
    """The level of the main area, or None while nothing is tracked."""
    noticed: Shown[tuple[OperativeId, ...]] = ()
    exposed: Shown[tuple[OperativeId, ...]] = ()
    areas: Shown[dict[Id, Area]] = {}
    places: Shown[dict[OperativeId, AreaId]] = {}
    """Who is away from the main area."""
    taken_out: Kept[tuple[str, ...]] = ()
    """The scoundrels whom a trauma has put out of action, until they roll again."""
    fighting_on: Kept[tuple[str, ...]] = ()
    """The cohorts that were broken when they last rolled, and so are in action."""
    easings: Kept[dict[str, Easing]] = {}
    """Each is kept under the id of its roll."""
    just_noticed: Kept[dict[str, str]] = {}
    """The scoundrels whom a protector can still stand in for, each with the roll that gave them away, if one did."""
    shed: Kept[dict[str, Shed]] = {}
    loud_setups: Kept[dict[str, str]] = {}
    """By scoundrel, the last loud roll with which they set up a teammate."""


STEALTH = AddedFields("score", Stealth)
AREA = Handle("score.areas.*", Area)
SHED = Handle("score.shed.*", Shed)
EASING = Handle("score.easings.*", Easing)


class Approach(StrEnum):
    STEALTH = "stealth"
    STEALTH_ATTACK = "stealth_attack"
    LOUD = "loud"


class Aim(StrEnum):
    REMOVE_EXPOSED = "remove_exposed"
    REMOVE_NOTICED = "remove_noticed"
    EASE_ALERT = "ease_alert"
    ELIMINATE_HUNTERS = "eliminate_hunters"


SHEDS = {Aim.REMOVE_EXPOSED: Condition.EXPOSED, Aim.REMOVE_NOTICED: Condition.NOTICED}


class Tactics(Params, frozen=True, kw_only=True):
    approach: Approach = Approach.STEALTH
    aim: Aim | None = None
    """What the roll is for, if it is not to get on with the job."""
    expose: bool = False
    """Everyone who rolls leaves cover, for more effect."""


TACTICS = AddedParams(Tactics, "action", "group_action")


class Shielding(Params, frozen=True, kw_only=True):
    teammate: OperativeId
    noticed: bool = False
    """Whether the protector takes over being Noticed, whatever else the teammate faces."""


SHIELDING = AddedParams(Shielding, "protect")
