"""What a pack for Blades may hold."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine import modifiers
from highdie.engine.schema import Count, Id, Record, ref

ActionId = Annotated[str, ref("actions", "action")]
AttributeId = Annotated[str, ref("attributes", "attribute")]
LoadId = Annotated[str, ref("loads", "load")]
ReadyMadeId = Annotated[str, ref("ready_made", "ready-made scoundrel")]
Length = Annotated[int, Meta(ge=1, le=100)]


class To(StrEnum):
    """What a modifier can change."""

    DICE = "dice"
    EFFECT = "effect"
    STRESS_BOXES = "stress_boxes"
    TRAUMA_BOXES = "trauma_boxes"
    LOAD_LIMIT = "load_limit"


class Modifier(modifiers.Modifier, frozen=True, kw_only=True):
    to: To


class ArmorBox(StrEnum):
    ARMOR = "armor"
    HEAVY = "heavy"
    SPECIAL = "special"


class Numbers(Record, frozen=True, kw_only=True):
    """A table may change any of these as a house rule."""

    stress_boxes: Length
    trauma_boxes: Length
    healing_segments: Length
    attribute_xp: Length
    playbook_xp: Length
    action_dots: Length
    action_cap: Length
    lesser_harm_slots: Length
    moderate_harm_slots: Length
    severe_harm_slots: Length
    push_stress: Count
    assist_stress: Count
    resistance_stress: Count
    limited_ticks: Count
    standard_ticks: Count
    great_ticks: Count
    extreme_ticks: Count
    resistance_avoids: bool
    xp_carries_over: bool


class Entry(Record, frozen=True, kw_only=True):
    """An entry that is only its words."""


class Action(Record, frozen=True, kw_only=True):
    attribute: AttributeId


class Load(Record, frozen=True, kw_only=True):
    limit: Count


class Item(Record, frozen=True, kw_only=True):
    load: Count = 1
    armor: ArmorBox | None = None
    """The armor box that it gives."""
    needs: Annotated[str, ref("items", "item")] | None = None


class Ability(Record, frozen=True, kw_only=True):
    modifiers: tuple[Modifier, ...] = ()


class ReadyMade(Record, frozen=True, kw_only=True):
    actions: dict[ActionId, Count]


class Content(Record, frozen=True, kw_only=True):
    numbers: Numbers
    attributes: dict[Id, Entry]
    actions: dict[Id, Action]
    traumas: dict[Id, Entry] = {}
    loads: dict[Id, Load] = {}
    items: dict[Id, Item] = {}
    abilities: dict[Id, Ability] = {}
    ready_made: dict[Id, ReadyMade] = {}
