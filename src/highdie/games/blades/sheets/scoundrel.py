"""A scoundrel's sheet."""

from highdie.engine.effect import Effective
from highdie.engine.harm import Wound
from highdie.engine.levels import Band, Position
from highdie.engine.schema import Kept, Name, Record, Shown
from highdie.engine.state import Character
from highdie.games.blades.content import ActionId, LoadId

PLAYBOOK_TRACK = "playbook"


class ActionRoll(Effective, frozen=True, kw_only=True):
    """An action roll with what it applied, so that later moves can apply a difference."""

    id: Shown[str]
    action: Shown[str]
    position: Shown[Position]
    band: Shown[Band]
    goal: Shown[Name] = ""
    settled: Shown[bool] = False
    """It was withdrawn from, or one of its consequences was answered."""
    withdrawn: Shown[bool] = False
    next_position: Shown[Position | None] = None
    """Where a worse position has left the scoundrel."""


class Armor(Record, frozen=True, kw_only=True):
    """The boxes that are marked."""

    armor: bool = False
    heavy: bool = False
    special: bool = False


class Scoundrel(Character, frozen=True, kw_only=True):
    alias: Shown[Name] = ""
    actions: Shown[dict[ActionId, int]] = {}
    abilities: Shown[tuple[Name, ...]] = ()
    stress: Shown[int] = 0
    trauma: Shown[tuple[Name, ...]] = ()
    harm: Shown[tuple[Wound, ...]] = ()
    healing: Shown[int] = 0
    xp: Shown[dict[str, int]] = {}
    load: Shown[LoadId | None] = None
    items: Shown[tuple[Name, ...]] = ()
    armor: Shown[Armor] = Armor()
    retired: Shown[bool] = False
    dead: Shown[bool] = False
    last_roll: Kept[ActionRoll | None] = None
