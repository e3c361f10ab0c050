"""Declares what a pack for Black Light may hold."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from highdie.engine import modifiers
from highdie.engine.mechanics.vocabulary import Mechanical
from highdie.engine.schema import Count, Id, Length, Name, Record, ref

SkillId = Annotated[str, ref("skills", "Skill")]
TalentId = Annotated[str, ref("talents", "Talent")]
ReadyMadeId = Annotated[str, ref("ready_made", "ready-made Agent")]
Few = Annotated[int, Meta(ge=0, le=100)]


class To(StrEnum):
    """Lists what a modifier can change. Its `when` may name `roll`, `skill`, `combat` and `ritual`."""

    DICE = "dice"
    EFFECT = "effect"
    FEAT = "feat"
    """A feat that costs the table's `feat_stress` so many times."""
    GRIT_PUSH = "grit_push"
    HARM_RELIEF = "harm_relief"
    TEAMMATES_HEALING = "teammates_healing"


class Modifier(modifiers.Modifier, frozen=True, kw_only=True):
    to: To


class RandomTable(StrEnum):
    """Lists the tables of 36 rows, each of which is a kind of content."""

    BACKGROUNDS = "backgrounds"
    DRIVES = "drives"
    BONDS = "bonds"
    FIELD_EQUIPMENT = "field_equipment"
    COMBAT_GEAR = "combat_gear"
    ADDITIONAL_EQUIPMENT = "additional_equipment"


class Numbers(Record, frozen=True, kw_only=True):
    """A table may change any of these as a house rule."""

    stress_boxes: Length
    trauma_boxes: Length
    healing_segments: Length
    lesser_harm_slots: Length
    moderate_harm_slots: Length
    severe_harm_slots: Length
    limited_ticks: Count
    standard_ticks: Count
    great_ticks: Count
    extreme_ticks: Count
    skill_cap: Length
    bag_slots: Length
    starting_points: Few
    starting_talents: Few
    starting_equipment: Few
    starting_stress: Few
    starting_burdens: Few
    void_per_talent: Few
    push_stress: Count
    assist_stress: Count
    feat_stress: Count
    gold_per_token: Count
    goal_tokens: Length
    drive_cache: Count
    lost_at_void: Count
    """The Void at which the Handler is asked whether an Agent is lost. Zero never asks."""
    home_stress: Count
    """Returning home brings Stress down to this."""
    clue_names: bool
    """Shows Gold and Cache as Clues and File."""


class Entry(Record, frozen=True, kw_only=True):
    """An entry of this kind has its words and nothing else."""


class TableRow(Record, frozen=True, kw_only=True):
    roll: Annotated[int, Meta(ge=11, le=66)] | None = None
    """The black die, then the light. A row without a roll can only be chosen. Of two with one roll, the later wins."""


class Rule(Mechanical, frozen=True, kw_only=True):
    """Every Agent plays by a rule of this kind."""

    modifiers: tuple[Modifier, ...] = ()


class Talent(Rule, frozen=True, kw_only=True):
    play: Literal["automatic", "offered", "text"] = "text"


class Panic(Record, frozen=True, kw_only=True):
    """Describes one row of the Panic table."""

    least: Count
    """The lowest total that reaches it."""
    stress: Count = 0
    clears_stress: bool = False
    trauma: bool = False
    shaken: bool = False
    loses_skill: bool = False
    allies_stress: Count = 0
    allies_panic: bool = False


class ReadyMade(Record, frozen=True, kw_only=True):
    background: Annotated[str, ref("backgrounds", "background")]
    skills: dict[SkillId, Count]
    expertise: dict[SkillId, Name] = {}
    talents: tuple[TalentId, ...] = ()
    drive: Annotated[str, ref("drives", "Drive")]
    bond: Annotated[str, ref("bonds", "Bond")]
    bag: tuple[Annotated[str, ref("field_equipment", "field equipment")], ...] = ()
    combat_gear: tuple[Annotated[str, ref("combat_gear", "combat gear")], ...] = ()


class Content(Record, frozen=True, kw_only=True):
    numbers: Numbers
    skills: dict[Id, Entry]
    panics: Annotated[dict[Id, Panic], Meta(min_length=1)]
    talents: dict[Id, Talent] = {}
    rules: dict[Id, Rule] = {}
    traumas: dict[Id, Entry] = {}
    kit: dict[Id, Entry] = {}
    stress_triggers: dict[Id, Entry] = {}
    panic_triggers: dict[Id, Entry] = {}
    bargains: dict[Id, Entry] = {}
    principles: dict[Id, Entry] = {}
    backgrounds: dict[Id, TableRow] = {}
    drives: dict[Id, TableRow] = {}
    bonds: dict[Id, TableRow] = {}
    field_equipment: dict[Id, TableRow] = {}
    combat_gear: dict[Id, TableRow] = {}
    additional_equipment: dict[Id, TableRow] = {}
    given_names: dict[Id, Entry] = {}
    surnames: dict[Id, Entry] = {}
    looks: dict[Id, Entry] = {}
    ready_made: dict[Id, ReadyMade] = {}
