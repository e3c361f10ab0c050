"""A scoundrel's sheet."""

from enum import StrEnum

from highdie.engine.effect import Effective
from highdie.engine.harm import Wound
from highdie.engine.levels import Band, Position
from highdie.engine.modifiers import Line
from highdie.engine.schema import Count, Id, Kept, Name, Record, Shown, Text
from highdie.engine.state import Character, ClockId
from highdie.games.blades.content import ActionId, Item, LoadId
from highdie.games.blades.sheets.downtime import Asset, Creation, Design, Downtime, Ritual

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
    rollers: Shown[tuple[str, ...]] = ()
    resistance: Shown[dict[str, tuple[Line, ...]]] = {}
    """By roller, the dice that they staked on resisting its consequences."""


class Benefit(StrEnum):
    POSITION = "position"
    EFFECT = "effect"


class Setup(Record, frozen=True, kw_only=True):
    """An opening that teammates can follow through on."""

    benefit: Benefit
    goal: Name = ""
    roll: str = ""


class Armor(Record, frozen=True, kw_only=True):
    """The boxes that are marked."""

    armor: bool = False
    heavy: bool = False
    special: bool = False


class Scoundrel(Character, frozen=True, kw_only=True):
    alias: Shown[Name] = ""
    look: Shown[Name] = ""
    playbook: Shown[Name] = ""
    heritage: Shown[Name] = ""
    heritage_detail: Shown[Name] = ""
    background: Shown[Name] = ""
    background_detail: Shown[Name] = ""
    friend: Shown[Name] = ""
    rival: Shown[Name] = ""
    vice: Shown[Name] = ""
    vice_detail: Shown[Name] = ""
    purveyor: Shown[Name] = ""
    notes: Shown[Text] = ""
    creating: Shown[bool] = False
    actions: Shown[dict[ActionId, int]] = {}
    abilities: Shown[tuple[Name, ...]] = ()
    ability_choices: Shown[dict[Name, ActionId]] = {}
    crew_dots: Shown[dict[Name, ActionId]] = {}
    """By crew ability, the action that took its dot. The dot is counted in `actions`."""
    uses: Shown[dict[Name, Count]] = {}
    """How often each limited ability has been used in this score."""
    tracks: Shown[dict[Id, int]] = {}
    """The marks on each extra track, by the id of what gives it."""
    stress: Shown[int] = 0
    trauma: Shown[tuple[Name, ...]] = ()
    harm: Shown[tuple[Wound, ...]] = ()
    healing: Shown[int] = 0
    xp: Shown[dict[str, int]] = {}
    load: Shown[LoadId | None] = None
    items: Shown[tuple[Name, ...]] = ()
    own_items: Shown[dict[Name, Item]] = {}
    """Write-ins, which stay on the sheet from one score to the next."""
    needs_load: Shown[bool] = False
    """The load and the items are those of a score that has ended."""
    coin: Shown[int] = 0
    stash: Shown[int] = 0
    setup: Shown[Setup | None] = None
    armor: Shown[Armor] = Armor()
    retired: Shown[bool] = False
    dead: Shown[bool] = False
    absent: Shown[bool] = False
    """Their player is not at this game night."""
    in_prison: Shown[bool] = False
    sentence: Shown[Count] = 0
    """The wanted level that set its length."""
    lost: Shown[bool] = False
    """They have vanished into their vice."""
    downtime: Shown[Downtime] = Downtime()
    sated: Shown[bool] = False
    """The vice has been indulged, or a trauma taken, since downtime last ended."""
    tapped: Shown[bool] = False
    """Their last purveyor cut them off."""
    projects: Shown[tuple[ClockId, ...]] = ()
    assets: Shown[dict[Id, Asset]] = {}
    designs: Shown[dict[Id, Design]] = {}
    creations: Shown[dict[Id, Creation]] = {}
    rituals: Shown[dict[Id, Ritual]] = {}
    last_roll: Kept[ActionRoll | None] = None
